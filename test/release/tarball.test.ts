import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, inject, test } from 'vitest';
import { ROOT, run } from './support/processes.ts';

const { tarball } = inject('release');

test('publint has nothing to say', async () => {
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    strict: true,
  });
  expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
});

test('arethetypeswrong finds the types of the entries, by node10 too, and no problem', async () => {
  // The package is ESM only.
  const options = [
    '--ignore-rules',
    'cjs-resolves-to-esm',
    '--exclude-entrypoints',
    'styles.css',
    'custom-elements.json',
  ];
  const report = await run(
    ROOT,
    'node_modules/.bin/attw',
    tarball,
    ...options,
    '--format',
    'table-flipped',
  );
  // It exits with 0 for a package that has no types at all, so the rows are read too.
  for (const entry of [
    'react-maze-kit',
    'react-maze-kit/core',
    'react-maze-kit/pdf',
    'react-maze-kit/locales/pt-BR',
  ])
    expect(stripVTControlCharacters(report)).toMatch(
      new RegExp(`"${entry}" +│ 🟢 +│[^│]+│ 🟢 \\(ESM\\) +│ 🟢`),
    );
});

test('the tarball holds the build, the licence and the README, and no more', async () => {
  const files = (await run(ROOT, 'tar', '-tzf', tarball)).trim().split('\n');
  const expected =
    /^package\/(dist\/.+\.(js|d\.ts)|dist\/styles\.css|dist\/embed\/custom-elements\.json|dist\/pdf\/fonts\/LICENSE\.txt|package\.json|LICENSE|README\.md)$/;
  expect(files.filter((file) => !expected.test(file))).toEqual([]);
  expect(files).toContain('package/LICENSE');
  expect(files).toContain('package/dist/pdf/fonts/LICENSE.txt');
});
