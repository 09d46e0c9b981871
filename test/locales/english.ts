// Writes src/locales/en.ts. Each component keeps its own English, so that a page carries only what it
// shows. A translator needs all of it in one plain file, which is put together here from that source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { builtInRules, minotaur } from 'react-maze-kit';
import ts from 'typescript';

/** The order in which a translator meets them. Any other file of labels follows. */
const FIRST = ['shell', 'maze', 'chase', 'snake', 'puzzle', 'daily', 'lab', 'editor'];

function labelFiles() {
  const rank = (file) => {
    const at = FIRST.indexOf(file.split(/[\\/]/).at(-2));
    return at < 0 ? FIRST.length : at;
  };
  return readdirSync('src', { recursive: true })
    .filter((file) => /[\\/]labels\.ts$/.test(file))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((file) =>
      ts.createSourceFile(file, readFileSync(join('src', file), 'utf8'), 'latest', true),
    );
}

function wordsOf({ name, _definition: { words, pieces, floor } }) {
  // The editor has a button for a rule with a floor.
  const button = floor && { name: name[0].toUpperCase() + name.slice(1) };
  const kinds = Object.entries(pieces).map(([kind, { label }]) => [kind, label]);
  return { ...button, ...words, ...Object.fromEntries(kinds) };
}

function ruleWords() {
  const rules = Object.fromEntries(
    builtInRules.map((make) => make()).map((rule) => [rule.name, wordsOf(rule)]),
  );
  for (const steps of [1, 3, 4])
    rules.minotaur[`help steps=${steps}`] = wordsOf(minotaur({ steps })).help;
  return JSON.stringify(rules);
}

const declarationOf = (statement) =>
  ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
const isExported = ({ modifiers }) =>
  modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);

/** A table or a function that the labels of its file use. */
const isHelper = (statement) =>
  (ts.isVariableStatement(statement) || ts.isFunctionDeclaration(statement)) &&
  !isExported(statement) &&
  ts.isIdentifier(declarationOf(statement).name);

export async function writeEnglish(path) {
  const files = labelFiles();
  const statements = files.flatMap((file) => [...file.statements]);
  const notes = new Map();
  for (const member of statements.filter(ts.isInterfaceDeclaration).flatMap((it) => it.members)) {
    const name = member.name.getText();
    if (member.jsDoc && !notes.has(name)) notes.set(name, `${member.jsDoc[0].getText()}\n`);
  }

  const written = new Set();
  function entryOf(property) {
    const name = property.name?.getText();
    if (!name || written.has(name)) return [];
    written.add(name);
    const code = name === 'rules' ? `rules: ${ruleWords()}` : property.getText();
    return `${notes.get(name) ?? ''}${code.replace(/\b[a-z]+Labels\./g, 'en.')},`;
  }
  const groups = statements
    .map(declarationOf)
    .filter((each) => ts.isVariableDeclaration(each) && /^[a-z]+Labels$/.test(each.name.getText()))
    .map(({ initializer }) => initializer.properties.flatMap(entryOf).join('\n'));

  const code = `
    // All the English in one file, to copy for a translation. In this repository it is made from each
    // component's labels.ts: change those, and run \`npx vitest run test/locales --update\`.
    import type { Algorithm, AllLabels, EditTool, Solver } from '../index.js';

    ${statements
      .filter(isHelper)
      .map((helper) => helper.getText())
      .join('\n\n')}

    /** The English of every component, which each shows unless it is given other labels. */
    export const en: AllLabels = {
      ${groups.join('\n\n')}
    };`;
  return format(code, { ...(await resolveConfig(path)), filepath: path });
}
