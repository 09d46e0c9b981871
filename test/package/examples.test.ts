import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { sourceOf } from '../../.storybook/source';
import { FEATURES } from '../../stories/front/features';
import { MORE, TOUR } from '../../stories/front/tour';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

test(
  'every example in the docs, and the code under every story, compiles',
  { timeout: 300_000 },
  async () => {
    mkdirSync('node_modules/.cache', { recursive: true });
    const folder = mkdtempSync('node_modules/.cache/examples-');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const write = (name, code) =>
      writeFileSync(join(folder, `${name}.tsx`), `${code}\nexport {};\n`);

    for (const page of PAGES) {
      [...readFileSync(page, 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms)].forEach(([, code], at) =>
        write(`${basename(page)}-${at + 1}`, code),
      );
    }
    for (const [file, load] of Object.entries(import.meta.glob('../../stories/*.stories.tsx'))) {
      const { default: meta, ...stories } = await load();
      for (const [name, story] of Object.entries(stories)) {
        const context = {
          args: { ...meta.args, ...story.args },
          parameters: { ...meta.parameters, ...story.parameters },
        };
        if (context.parameters.docs?.source?.language === 'html') continue;
        // A recipe of several files has each under its name.
        const [whole, ...named] = sourceOf('', context).split(/^\/\/ (\w+)\.tsx?\n/m);
        write(`${basename(file)}-${name}`, whole);
        for (let at = 0; at < named.length; at += 2) write(named[at], named[at + 1]);
      }
    }
    expect(readdirSync(folder).length).toBeGreaterThan(55);

    const config = {
      extends: resolve('stories/tsconfig.json'),
      include: ['*.tsx', resolve('stories')],
      exclude: [],
    };
    const { fileNames, options, errors } = ts.parseJsonConfigFileContent(
      config,
      ts.sys,
      resolve(folder),
    );
    const program = ts.createProgram(fileNames, options);
    // The package's own source is left to `npm run lint`.
    const faults = fileNames
      .map((name) => program.getSourceFile(name))
      .flatMap((file) => [
        ...program.getSyntacticDiagnostics(file),
        ...program.getSemanticDiagnostics(file),
      ]);
    expect(ts.formatDiagnostics([...errors, ...faults], ts.createCompilerHost(options))).toBe('');
  },
);

test('every link between the docs leads to a file', () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      join(page, '..', target),
    ),
  );
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) expect(() => readFileSync(link), link).not.toThrow();
});

test('every link of the front page leads to a story', async () => {
  const ids = [];
  for (const load of Object.values(import.meta.glob('../../stories/*.stories.tsx'))) {
    const { default: meta, ...stories } = await load();
    ids.push(...Object.keys(stories).map((name) => toId(meta.title, storyNameFromExport(name))));
  }
  const links = [...FEATURES.flatMap((feature) => feature.links), ...TOUR, ...MORE];
  expect(links.filter(({ story }) => !ids.includes(story))).toEqual([]);
});
