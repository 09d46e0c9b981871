import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  analyzeMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  ice,
  mazeToSvg,
  oneWay,
  verifyRoute,
  type Turn,
} from 'react-maze-kit/core';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { OPTION_NAMES } from '../../src/core/generate';
import { LOOK_OPTIONS } from '../../src/core/geometry/picture';
import { main } from '../../src/cli/main';
import { risingMazes, type Rise } from '../../src/cli/rising';
import { marksOf } from '../pdf/marks';
import { SHAPES } from '../support/invariants';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'maze-command-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const read = (name: string) => readFileSync(join(folder, name));
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

/** Runs a command line, in which `~/` stands for the test's folder. */
async function run(line: string, { input = '', isTTY = false } = {}) {
  const args = [...line.matchAll(/"(.*?)"|'(.*?)'|(\S+)/g)].map(([, a, b, c]) =>
    (a ?? b ?? c).replace('~/', `${folder}/`),
  );
  const printed = { out: '', err: '' };
  const status = await main(args, {
    readInput: async () => input,
    stdout: { write: (text) => (printed.out += text) },
    stderr: { write: (text) => (printed.err += text), isTTY },
  });
  return { status, ...printed };
}

describe('maze', () => {
  test.each([
    [
      '--size 6x4 --loops .5 --start 1,2 --goal farthest',
      { size: { cols: 6, rows: 4 }, loops: 0.5, start: { x: 1, y: 2 }, goal: 'farthest' },
    ],
    [
      '--shape hex --algorithm prim --size=7 --coins 2 --doors 1',
      { shape: 'hex', algorithm: 'prim', size: 7, coins: 2, doors: 1 },
    ],
    [
      '--size 7 --challenge 0 --rules ice:snow=2 --rules one-way:count=3',
      { size: 7, challenge: 0, rules: [ice({ snow: 2 }), oneWay({ count: 3 })] },
    ],
    ['--mask ~/mask.txt', { mask: ['XXX.', '.XXX'] }],
  ])('%s gives the maze of the same options', async (flags, options) => {
    write('mask.txt', '\uFEFFXXX.  \r\n.XXX\r\n\r\n');
    const result = await run(
      `maze --seed 7 ${flags} --ends arrows --no-openings --unit mm --out ~/a.svg`,
    );
    expect(result).toEqual({ status: 0, out: '', err: '' });
    const grid = generateMaze({ seed: 7, ...(options as object) });
    expect(read('a.svg').toString()).toBe(
      mazeToSvg(grid, { ends: 'arrows', openings: false, unit: 'mm' }),
    );
  });

  test('with no seed it prints the one that it drew, which gives the same maze', async () => {
    const { out, err } = await run('maze --size 6');
    const [, seed] = /^Seed: (\d+)\n$/.exec(err)!;
    expect(out).toBe(formatMaze(generateMaze({ seed, size: 6 })));
  });

  test('a PDF has its solution on a second page', async () => {
    await run('maze --size 5 --show-solution --out ~/a.PDF');
    expect(marksOf(read('a.PDF')).pages).toBe(2);
  });
});

describe('solve', () => {
  test.each([
    ['', {}],
    ['--shape circle --coins 2', { shape: 'circle', coins: 2 }],
    ['--rules ice', { rules: [ice()] }],
  ])('wins what maze %s wrote, from a file, an argument or its input', async (flags, options) => {
    await run(`maze --seed 3 --size 7 ${flags} --out ~/a.txt`);
    const grid = generateMaze({ seed: 3, size: 7, ...(options as object) });
    const solved = await run('solve ~/a.txt');
    const [count, route] = solved.out.split('\n');
    expect(count).toBe(`${analyzeMaze(grid).solutionMoves} moves`);
    expect(verifyRoute(grid, route.split(' ') as Turn[])).toBe(true);
    expect(await run(`solve ${encodeMaze(grid)}`)).toEqual(solved);
    expect(await run('solve -', { input: `${read('a.txt')}`.replaceAll('\n', '\r\n') })).toEqual(
      solved,
    );
  });

  test.each([
    ['@.X\nX.$', '--legend wall=X --legend start=@ --legend goal=$', 'right down right'],
    [
      '20,10,11\n12,10,21',
      '--legend wall=11,12 --legend open=10, --legend start=20, --legend goal=21,',
      'right down right',
    ],
    ['S1#1G', '--rules portals --legend portal=1', 'right right'],
  ])('reads %j with %s', async (input, flags, route) => {
    expect((await run(`solve - ${flags}`, { input })).out.split('\n')[1]).toBe(route);
  });

  test.each(['XXXXX\nXS.GX\nXXXXX', '11,11,11,11,11\n11,S,0,G,11\n11,11,11,11,11'])(
    'advises a legend in flags that work: %j',
    async (input) => {
      const [flags] = /--legend '.*'/.exec((await run('solve -', { input })).err)!;
      expect((await run(`solve - ${flags}`, { input })).out).toBe('2 moves\nright right\n');
    },
  );
});

describe('book', () => {
  test('the same flags give the same book, and progress shows only on a terminal', async () => {
    const flags = 'book --count 3 --seed a --per-page 2';
    expect((await run(`${flags} --out ~/a.pdf`)).err).toBe('');
    expect((await run(`${flags} --out ~/b.pdf`, { isTTY: true })).err).toContain(
      'Making maze 3 of 3',
    );
    expect(read('a.pdf').equals(read('b.pdf'))).toBe(true);
    expect(marksOf(read('a.pdf')).pages).toBe(2 + 1);
  });

  test('says so when a range that was asked for is not reached', async () => {
    const flags = 'book --count 3 --seed a --out ~/a.pdf --size';
    expect((await run(`${flags} 4..8`)).err).toContain('add --hardest-at 3.');
    for (const rest of ['4..8 --hardest-at 3', '4x5'])
      expect((await run(`${flags} ${rest}`)).err).toBe('');
  });

  test('a larger count keeps the earlier pages', async () => {
    for (const count of [2, 3])
      await run(`book --count ${count} --seed a --no-answers --out ~/${count}.pdf`);
    const [short, long] = ['2.pdf', '3.pdf'].map((name) => marksOf(read(name)).drawn);
    expect(new Set(long).size).toBe(3);
    expect(long.slice(0, 2)).toEqual(short);
  });

  const effortsOf = (count: number, rise: Partial<Rise>) => {
    const mazes = risingMazes({ seed: 'a', hardestAt: 100, ...rise });
    return Array.from({ length: count }, () => analyzeMaze(mazes.next().value).effort!);
  };

  test.each(SHAPES)('%s mazes rise in effort', (shape) => {
    const efforts = effortsOf(10, { shape });
    expect(efforts).toEqual([...efforts].sort((a, b) => a - b));
    expect(efforts[9]).toBeGreaterThan(1.8 * efforts[0]);
  });

  test('they rise at one size too', () => {
    const efforts = effortsOf(6, { size: [12, 12], hardestAt: 6 });
    expect(efforts[5]).toBeGreaterThan(1.3 * efforts[0]);
  });
});

test.each([
  ['mazes', 'There is no command "mazes"'],
  ['maze --sise 3', 'maze has no flag --sise'],
  ['maze --size', '--size needs a value'],
  ['maze --seed --size 3', '--seed needs a value'],
  ['maze --size big', '--size must be a size such as'],
  ['maze --size 5000', '--size must be a whole number from 1 to 2048'],
  ['maze --loops 0,5', '--loops must be a number; got "0,5"'],
  ['maze --shape star', '--shape must be one of'],
  ['maze --rules fire', '--rules must be some of ice, minotaur'],
  ['maze --rules ice:count=2', '--rules must be written as ice:snow=2; got "ice:count=2"'],
  ['maze --rules minotaur:steps=many', '--rules must be written as minotaur:steps=2'],
  ['maze --rules minotaur:steps=9', 'steps'],
  ['book --rules " " --out ~/old.pdf', '--rules must be at least one rule'],
  ['maze --wall-width 3 --out ~/old.svg', '--wall-width must be a number from'],
  [
    'maze --wall-color rgb(wallWidth) --out ~/old.pdf',
    '--wall-color must be a colour such as "#1f66d6" or "navy" in a PDF; got "rgb(wallWidth)"',
  ],
  ['maze --wall-color nvay --out ~/old.svg', '--wall-color must be a colour such as navy'],
  ['maze --background #12345 --out ~/old.svg', '--background must be a colour'],
  ['maze --unit mm --out ~/old.pdf', '--unit needs --out with an .svg file'],
  ['maze --out ~/a.png', 'ends in .svg or .pdf or .txt'],
  ['maze --out ~/none/a.svg', 'no such file or directory'],
  ['maze --out ~/folder.svg', 'it is a folder'],
  ['solve', 'solve needs a MAZE'],
  ['solve ~/none.txt', 'Cannot read'],
  ['solve ~/folder.svg', 'Cannot read'],
  ['solve ~/wide.txt', 'is not UTF-8 text'],
  ['solve ~/old.pdf', 'Line 1'],
  ['solve ~/shut.txt --out ~/old.svg', 'cannot be won'],
  ['solve 1AAAAAAAAAAAAAAAAAAAAAb', 'cut off or altered'],
  ['solve - --legend X', '--legend must be a role'],
  ['book', 'book needs a file'],
  ['book --title Spring mazes --out ~/old.pdf', 'Put quotes round'],
  ['book --count 501 --out ~/old.pdf', '--count must be a whole number from 1 to 500'],
  ['book --count 500 --size 60 --out ~/old.pdf', 'would have 1800000 cells'],
  ['book --count 500 --bound --paper letter --out ~/old.pdf', 'from 24 to 590 pages'],
  ['book --bound=yes --out ~/old.pdf', '--bound takes no value'],
  ['book --shape constructor --out ~/old.pdf', '--shape must be one of'],
  ['book --per-page 3 --bound --out ~/old.pdf', '--per-page must be one of'],
  ['book --count 2 --size 4 --bound --out ~/old.pdf', 'Use 17 mazes or more, or leave out --bound'],
  ['book --title 迷宫 --out ~/old.pdf', 'Use --font to give'],
  ['book --size 80 --per-page 6 --out ~/old.pdf', 'Use --per-page 1'],
  ['book --lang ja --out ~/old.pdf', '--lang ja needs --font'],
  ['maze --lang zh --out ~/old.pdf', '--lang zh-CN needs --font'],
  ['book --lang zh-TW --out ~/old.pdf', '--lang must be one of en, de,'],
  ['book --lang "no tag!" --out ~/old.pdf', '--lang must be one of en, de,'],
  ['book --paper 6 --out ~/old.pdf', '--paper must be a4'],
])('%s gives one line, and leaves the files as they were', async (line, message) => {
  const files = { 'old.pdf': 'old', 'old.svg': 'old', 'shut.txt': 'S#G', 'wide.txt': 'S\0G\0' };
  for (const [name, text] of Object.entries(files)) write(name, text);
  mkdirSync(join(folder, 'folder.svg'));
  const { status, out, err } = await run(line);
  expect(err).toContain(message);
  expect([status, out, err.split('\n').length]).toEqual([1, '', 2]);
  const left = readdirSync(folder).filter((name) => name !== 'folder.svg');
  expect(Object.fromEntries(left.map((name) => [name, `${read(name)}`]))).toEqual(files);
});

test.each(['maze', 'solve', 'book'])('%s --help has examples', async (name) => {
  const { status, out } = await run(`${name} --help`);
  expect([status, out]).toEqual([
    0,
    expect.stringContaining(`Examples:\n  react-maze-kit ${name} `),
  ]);
});

test.each(['maze', 'book'])(
  '%s has a flag for every option of a maze and of its look',
  async (name) => {
    const { out } = await run(`${name} -h`);
    for (const option of [...OPTION_NAMES, 'rules', ...LOOK_OPTIONS])
      expect(out).toContain(`  --${option.replace(/[A-Z]/, '-$&').toLowerCase()} `);
  },
);

describe('as people use it', () => {
  const BOOK = 'book --seed 1 --out ~/b.pdf';

  test('a copyright page takes no room from the mazes of a bound book, and its colours do not matter', async () => {
    const imprint = Array(12).fill('All rights reserved.').join('\n');
    const args = `${BOOK} --count 17 --paper 6x9 --bound --coins 3 --size 28 --challenge 0 --wall-color rebeccapurple`;
    const stderr = { write: expect.unreachable };
    const line = [...args.replace('~', folder).split(' '), '--imprint', imprint];
    expect(
      await main(line, { readInput: expect.unreachable, stdout: { write() {} }, stderr }),
    ).toBe(0);
  });

  test('the size that a bound book advises fits it', async () => {
    const book = `${BOOK} --count 17 --paper 5x8 --bound --coins 3 --challenge 0`;
    const [, size] = /at most about (\d+) x/.exec((await run(`${book} --size 40`)).err);
    expect(await run(`${book} --size ${size}`)).toMatchObject({ status: 0, err: '' });
  });

  test('--lang gives the book of that language', async () => {
    await run(`${BOOK} --count 1 --size 6 --challenge 0 --lang de_AT`);
    const german = read('b.pdf');
    await run(`${BOOK} --count 1 --size 6 --challenge 0`);
    expect(german.equals(read('b.pdf'))).toBe(false);
  });

  test.each([
    ['f00', '#f00'],
    ['f008', '#f008'],
    ['1f66d680', '#1f66d680'],
    ['#1f66d6', '#1f66d6'],
    ['RebeccaPurple', 'rebeccapurple'],
    ['rgb(0 0 128)', 'rgb(0 0 128)'],
  ])('the colour %s is drawn as %s', async (given, drawn) => {
    await run(`maze --size 2 --wall-color "${given}" --out ~/a.svg`);
    expect(String(read('a.svg'))).toContain(`stroke="${drawn}"`);
  });

  test('a link and the mode of an older file stay', async () => {
    writeFileSync(join(folder, 'real.svg'), '', { mode: 0o600 });
    symlinkSync(join(folder, 'real.svg'), join(folder, 'link.svg'));
    await run('maze --seed 1 --wall-color 1f66d6 --out ~/link.svg');
    expect(String(read('real.svg'))).toContain('stroke="#1f66d6"');
    expect(statSync(join(folder, 'real.svg')).mode & 0o777).toBe(0o600);
  });

  test.each([
    [`${BOOK} --paper 148x210`, '', 'or end in mm'],
    ['solve - --legend walls=X', 'SXG', '--legend must be for one of wall, open,'],
    ['solve -', 'S\0.\0G\0', 'The input is not UTF-8'],
  ])('%s says what is wrong', async (line, input, message) => {
    expect((await run(line, { input })).err).toContain(message);
  });

  test('help with a command is that command’s help', async () => {
    expect(await run('help book')).toEqual(await run('book --help'));
  });
});
