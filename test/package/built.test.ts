import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TAGS, exportNameOf } from '../locales/languages';
import { BUDGETS, bundle } from '../support/bundle.js';

let dist;

beforeAll(() => {
  // Inside the checkout, where the package's own imports resolve.
  mkdirSync('node_modules/.cache', { recursive: true });
  dist = join(mkdtempSync('node_modules/.cache/package-'), 'dist');
  // Its `sideEffects` field is what lets a bundler drop the unused modules.
  copyFileSync('package.json', join(dist, '../package.json'));
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync('npx', ['vite', 'build', '--outDir', dist, '--logLevel', 'error'], { env });
});
afterAll(() => rmSync(join(dist, '..'), { recursive: true }));

const builtFiles = () =>
  readdirSync(dist, { recursive: true }).filter((file) => file.endsWith('.js'));

test.each(BUDGETS)('$names stays within its bytes', async ({ names, beside, limit }) => {
  const others = beside.length && (await bundle(beside, dist)).bytes;
  expect((await bundle([...names, ...beside], dist)).bytes - others).toBeLessThanOrEqual(limit);
});

test.each([
  ['Maze', 'maze'],
  ['Chase', 'chase'],
  ['Snake', 'snake'],
  ['SlidingPuzzle', 'puzzle'],
])(
  '%s brings in no other game, and no lab, editor, daily, book, translation or file format',
  async (name, folder) => {
    const { modules } = await bundle([name], dist);
    const optional = modules.map(
      (id) =>
        id.match(
          /\/(games\/\w+|lab|editor|daily|days|print|locales|formats|solvers\/astar)\b/,
        )?.[1],
    );
    expect(new Set(optional.filter(Boolean))).toEqual(new Set([`games/${folder}`]));
  },
);

test('rules, their search and their maker arrive only with a rule, and one rule brings no other', async () => {
  const ruleModulesOf = async (names) =>
    (await bundle(names, dist)).modules
      .flatMap((id) => id.match(/core\/((?:play|rules)\/[\w-]+|geometry\/\w+-art)/)?.[1] ?? [])
      .sort();
  const thin = ['play/engine', 'play/shown', 'play/turn', 'play/words'];
  const plain = ['Maze', 'MazeDrawing', 'generateMaze', 'solveTurns', 'editMaze', 'verifyRoute'];
  expect(await ruleModulesOf(plain)).toEqual(thin);
  expect(await ruleModulesOf(['MazeEditor'])).toEqual(thin);
  const withIce = await ruleModulesOf(['Maze', 'ice']);
  expect(withIce).toEqual(expect.arrayContaining(['play/maker', 'play/search']));
  expect(withIce.filter((name) => name.startsWith('rules/'))).toEqual([
    'rules/ice',
    'rules/option',
  ]);
});

test.each([
  ['MazeReplay', /GameRoot|shell\/storage/],
  ['Snake', /storage\/(save|storedGame)\./],
  ['Chase', /storage\/(save|storedGame)\./],
])('%s holds nothing that it cannot use', async (name, unused) => {
  const { modules } = await bundle([name], dist);
  expect(modules.filter((id) => unused.test(id))).toEqual([]);
});

test.each(TAGS)('the language %s holds its words and no component', async (tag) => {
  const { bytes, modules } = await bundle([exportNameOf(tag)], dist, `locales/${tag}.js`);
  const own = new RegExp(`entry$|locales/(grammar|callable|${tag}[\\w-]*)\\.js$`);
  expect(modules.filter((id) => !own.test(id))).toEqual([]);
  expect(bytes).toBeLessThan(7500);
});

test('only the PDF entry and the command load pdfkit or the font, and neither loads React', async () => {
  const reachedFrom = (entry) => {
    const files = new Set([join(dist, entry)]);
    for (const file of files) {
      if (!file.startsWith(dist)) continue;
      for (const [, name] of readFileSync(file, 'utf8').matchAll(
        /(?:from |import\()"([\w./:-]+)"/g,
      ))
        files.add(name.startsWith('.') ? join(file, '..', name) : name);
    }
    return [...files];
  };
  expect(reachedFrom('index.js').filter((name) => /^pdfkit|^node:|\/pdf\//.test(name))).toEqual([]);
  expect(reachedFrom('cli/bin.js')).toContain('pdfkit');
  expect(reachedFrom('cli/bin.js').filter((name) => /^(react|clsx)/.test(name))).toEqual([]);
});

test("every file that calls a hook is marked 'use client', and the entries and the core are not", () => {
  const marks = builtFiles().map((file) => {
    const code = readFileSync(join(dist, file), 'utf8');
    return {
      file,
      marked: code.startsWith('"use client"'),
      hooks: /\buse[A-Z]\w+.*from "react"/.test(code),
    };
  });
  expect(marks.filter(({ hooks }) => hooks).length).toBeGreaterThan(10);
  expect(
    marks.filter(({ file, marked, hooks }) => (marked ? /^(index|core)/.test(file) : hooks)),
  ).toEqual([]);
});

test('no two files differ only in case, which macOS and Windows cannot tell apart', () => {
  expect(new Set(builtFiles().map((file) => file.toLowerCase())).size).toBe(builtFiles().length);
});

test('every selector is scoped to our own classes', () => {
  const preludes = readFileSync(join(dist, 'styles.css'), 'utf8')
    .replace(/\/\*.*?\*\//gs, '')
    .match(/[^{};]+(?=\{)/g);
  const selectors = preludes
    .map((prelude) => prelude.trim())
    .filter((prelude) => !/^(@|from\b|to$|[\d.]+%)/.test(prelude));
  expect(selectors.length).toBeGreaterThan(40);
  expect(
    selectors
      .flatMap((list) => list.split(/,(?![^(]*\))/))
      .filter((one) => !/^\s*(:where\()?\.rmk/.test(one)),
  ).toEqual([]);
});
