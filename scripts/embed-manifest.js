import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const source = (name) => fileURLToPath(new URL(`../src/embed/${name}.ts`, import.meta.url));

const dashed = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The Custom Elements Manifest of these scripts, from the types of their elements. */
export function manifestOf(scripts) {
  const program = ts.createProgram([source('types')], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
  });
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(source('types'));
  const membersOf = (name) =>
    checker
      .getDeclaredTypeOfSymbol(checker.resolveName(name, file, ts.SymbolFlags.Type, false))
      .getProperties();
  const isOurs = ({ declarations: [first] }) =>
    !program.isSourceFileDefaultLibrary(first.getSourceFile());
  const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(symbol));
  const textOf = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  const wordsOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const entryOf = (symbol) => ({
    name: symbol.name,
    description: wordsOf(symbol),
    type: { text: textOf(typeOf(symbol)) },
  });
  const hasText = (symbol) =>
    !typeOf(symbol).getCallSignatures().length && !['game', 'grid'].includes(symbol.name);

  function declarationOf(tag) {
    const { symbol } = typeOf(tag);
    const fields = membersOf(symbol.name).filter(
      (member) => isOurs(member) && !member.name.endsWith('EventListener'),
    );
    return {
      kind: 'class',
      customElement: true,
      name: symbol.name,
      tagName: tag.name,
      description: wordsOf(symbol),
      superclass: { name: 'HTMLElement', package: 'global:' },
      attributes: fields
        .filter(hasText)
        .map((field) => ({ ...entryOf(field), name: dashed(field.name), fieldName: field.name })),
      members: fields.map((field) => ({
        kind: 'field',
        ...entryOf(field),
        ...(field.name === 'game' && {
          readonly: true,
          type: { text: textOf(checker.getTypeOfSymbol(field)) },
        }),
      })),
      events: membersOf(symbol.name.replace(/Element$/, 'Events')).map((event) => ({
        ...entryOf(event),
        description: wordsOf(
          fields.find(({ name }) => dashed(name) === event.name.replace('game', 'on')),
        ),
      })),
    };
  }

  const tags = membersOf('HTMLElementTagNameMap').filter(isOurs);
  const modules = scripts.map((script) => {
    const path = `dist/embed/${script}.js`;
    const entry = readFileSync(source(script), 'utf8');
    const declarations = tags.filter(({ name }) => entry.includes(`'${name}'`)).map(declarationOf);
    const exports = declarations.map(({ name, tagName }) => ({
      kind: 'custom-element-definition',
      name: tagName,
      declaration: { name, module: path },
    }));
    return { kind: 'javascript-module', path, declarations, exports };
  });
  return { schemaVersion: '2.1.0', modules };
}
