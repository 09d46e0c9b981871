import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { expect, test } from 'vitest';

const stem = (file) => file.replace(/\.(js|tsx?)$/, '');

test('no import leads in a circle, type imports included', () => {
  const imports = new Map(
    readdirSync('src', { recursive: true })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => [
        stem(file),
        ts
          .preProcessFile(readFileSync(join('src', file), 'utf8'))
          .importedFiles.map(({ fileName }) => stem(join(dirname(file), fileName))),
      ]),
  );
  expect(imports.get('index')).toContain(join('core', 'index'));
  // Peels off the files that import nothing which is left. Only a circle stops that.
  for (let before; before !== imports.size;) {
    before = imports.size;
    for (const [file, others] of imports) {
      if (!others.some((other) => imports.has(other))) imports.delete(file);
    }
  }
  expect([...imports.keys()]).toEqual([]);
});

test.each([
  ['games/snake/rules/new.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  ['games/maze/rules/new.ts', "export * from '../labels.js';", 'no-restricted-imports'],
  ['core/rules/new.ts', "export * from '../grid.js';", 'no-restricted-imports'],
  ['shell/state/new.ts', "export * from '../storage/record.js';", 'no-restricted-imports'],
])('the lint holds a new file %s to its folder', async (file, code, rule) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
