import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  blankMaze,
  builtInRules,
  generateMaze,
  MazeError,
  type MazeOptions,
} from 'react-maze-kit/core';
import { mazeBookToPdf, type MazeBookPdfOptions } from 'react-maze-kit/pdf';
import { afterEach, expect, test, vi } from 'vitest';
import { room, ruleThat } from '../core/puzzles';
import { SHAPES } from '../support/invariants';
import { marksOf } from './marks';

// test/release/pdf.test.ts judges the same files with poppler.

const entry = (options: Partial<MazeOptions> = {}) => ({
  grid: generateMaze({ seed: 1, size: 5, ...options }),
});
const copies = (count: number, one = entry({ size: 2 })) => Array<typeof one>(count).fill(one);
const SIX_BY_NINE = { widthIn: 6, heightIn: 9 };
const fontFile = (name: string) =>
  readFileSync(`node_modules/@fontsource/noto-sans/files/noto-sans-${name}-400-normal.woff`);
const EVERY_KIND = [
  ...SHAPES.map((shape) => entry({ shape, size: 7 })),
  entry({ size: 9, coins: 2, doors: 4, weave: 1 }),
  ...builtInRules.map((make) => entry({ size: 7, challenge: 0, rules: [make()] })),
];

async function refusalOf(options: Partial<MazeBookPdfOptions>): Promise<string> {
  const error = await mazeBookToPdf({ mazes: [entry()], ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MazeError);
  return error.message;
}

afterEach(() => vi.useRealTimers());

test('the same options give the same bytes, on any day', async () => {
  const options = { mazes: EVERY_KIND, answers: true, title: 'Größte Irrgärten' };
  const first = await mazeBookToPdf(options);
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  expect(Buffer.compare(await mazeBookToPdf(options), first)).toBe(0);
  expect(Buffer.compare(await mazeBookToPdf({ ...options, title: 'Other' }), first)).not.toBe(0);
});

test('a bound book has grey ink alone, no line under 0.75 pt and no type under 7 pt', async () => {
  const mazes = [...EVERY_KIND, ...EVERY_KIND];
  const { file, inks, lines, type, pages } = marksOf(
    await mazeBookToPdf({
      mazes,
      answers: true,
      bound: true,
      paper: SIX_BY_NINE,
      wallColor: 'red',
    }),
  );
  expect([...inks]).toEqual(['g']);
  expect(Math.min(...lines)).toBeCloseTo(0.751, 3);
  expect(Math.min(...type)).toBeGreaterThanOrEqual(7);
  expect(pages % 2).toBe(0);
  expect(file).not.toMatch(/\/(Annots|Outlines|ExtGState|Image)\b(?! \/)/);
});

test('any book either keeps its lines to 0.75 pt, or is refused with advice that works', async () => {
  const books = fc.record({
    size: fc.integer({ min: 2, max: 70 }),
    shape: fc.constantFrom(...SHAPES),
    perPage: fc.constantFrom(1, 2, 4, 6),
    wallWidth: fc.constantFrom(0.01, 0.12),
    paper: fc.constantFrom('a4' as const, SIX_BY_NINE, { widthIn: 5, heightIn: 3.5 }),
  });
  let refused = 0;
  for (const { size, shape, ...options } of fc.sample(books, { numRuns: 24, seed: 1 })) {
    const make = (cells: MazeOptions['size'], more = {}) =>
      mazeBookToPdf({ ...options, mazes: [entry({ size: cells, shape })], answers: true, ...more });
    const given = shape === 'circle' ? size >> 1 : size;
    const result = await make(given).catch((error: Error) => error.message);
    if (typeof result !== 'string') {
      expect(Math.min(...marksOf(result).lines)).toBeGreaterThanOrEqual(0.75);
      continue;
    }
    refused++;
    const [, cols, rows] = /^"Maze 1" is too fine.* about (\d+) (?:x (\d+) cells|rings)/.exec(
      result,
    )!;
    await make(rows ? { cols: +cols, rows: +rows } : +cols);
    const [, perPage] = /perPage (\d)/.exec(result) ?? [];
    if (perPage) await make(given, { perPage: +perPage });
  }
  expect(refused).toBeGreaterThan(3);
  expect(refused).toBeLessThan(20);
});

test('answers that would be too fine take more pages', async () => {
  const pagesFor = async (size: number) =>
    marksOf(await mazeBookToPdf({ mazes: copies(12, entry({ size })), perPage: 6, answers: true }))
      .pages;
  expect([await pagesFor(32), await pagesFor(48)]).toEqual([2 + 1, 2 + 2]);
});

test('a maze that is too fine is named, by its title and its number', async () => {
  const mazes = [entry(), { ...entry({ size: 90 }), title: 'The big one' }];
  expect(await refusalOf({ mazes, perPage: 6 })).toMatch(
    /^"The big one", number 2, is too fine to print: .* Use perPage 1, or a maze/,
  );
});

test('a maze that cannot be won is refused, unless the book has no answers', async () => {
  const mazes = [entry(), { grid: blankMaze({ size: 3 }), title: 'Shut' }];
  expect(await refusalOf({ mazes, answers: true })).toMatch(/^"Shut", number 2, cannot be won/);
  expect(marksOf(await mazeBookToPdf({ mazes })).pages).toBe(2);
});

test('a count of pages outside the range is refused, and the advice works', async () => {
  const options = { bound: true, answers: true, perPage: 2 } as const;
  const message = await refusalOf({ ...options, mazes: copies(10) });
  expect(message).toContain(
    'from 24 to 828 pages, and this one would have 10. Use 31 mazes or more',
  );
  expect(marksOf(await mazeBookToPdf({ ...options, mazes: copies(31) })).pages).toBe(24);
  expect(await refusalOf({ ...options, mazes: copies(30) })).toContain('would have 22');
  expect(
    await refusalOf({ ...options, mazes: copies(500), perPage: 1, paper: 'letter' }),
  ).toContain('from 24 to 590 pages, and this one would have 628. Use at most about 466');
});

test.each([
  [{ title: 'A 迷宫' }, '"迷" (U+8FF7)'],
  [{ author: '🐭' }, '"🐭" (U+1F42D)'],
  [{ imprint: 'a\uD83D' }, '(U+D83D)'],
  [{ mazes: [{ ...entry(), caption: '→' }] }, '"→" (U+2192)'],
  [{ labels: { mazeNumber: () => '迷' } }, '"迷"'],
  [{ mazes: [{ grid: room(2, 1, { rules: [ruleThat({ floor: [{ text: '☃' }] })] }) }] }, '"☃"'],
  [{ title: 'Ж', font: fontFile('latin') }, '"Ж"'],
])(
  'a letter that the font lacks is refused by name, wherever it stands: %#',
  async (options, name) => {
    const message = await refusalOf(options);
    expect(message).toContain(name);
    expect(message).toContain('the font option');
  },
);

test('text gives the same pages however it was typed', async () => {
  const bytesOf = (caption: string) => mazeBookToPdf({ mazes: [{ ...entry(), caption }] });
  const clean = await bytesOf('Größte Irrgärten\nzwei');
  expect(
    Buffer.compare(await bytesOf('\uFEFF Gro\u0308ßte\t Irr\u00ADgärten \r\nzwei\n'), clean),
  ).toBe(0);
});

test('the number of a page is set on one line, however it was typed', async () => {
  const bytesOf = (text: string) =>
    mazeBookToPdf({ mazes: [entry()], labels: { sheet: () => text } });
  expect(Buffer.compare(await bytesOf('Page\r\nA\u20111'), await bytesOf('Page A-1'))).toBe(0);
});

test('numbering the mazes in your own words keeps the lines on how to play', async () => {
  const { grid } = entry({ size: 9, coins: 2, doors: 1, weave: 1 });
  const titled = await mazeBookToPdf({ mazes: [{ grid, title: 'No. 1' }] });
  const labels = { mazeNumber: (number: number) => `No. ${number}` };
  expect(Buffer.compare(await mazeBookToPdf({ mazes: [{ grid }], labels }), titled)).toBe(0);
});

test('a font of your own takes the place of the usual one', async () => {
  const { file } = marksOf(await mazeBookToPdf({ mazes: [entry()], font: fontFile('latin') }));
  expect(new Set(file.match(/\+NotoSans-\w+/g))).toEqual(new Set(['+NotoSans-Regular']));
});

test.each([
  [{ mazes: [] }, 'at least one'],
  [{ mazes: [blankMaze()] }, '{ grid, title, caption }'],
  [{ paper: 'a5' }, 'paper must be "a4", "letter" or'],
  [{ paper: { widthIn: 152, heightIn: 229 } }, 'paper.widthIn must be a number from 3 to 48'],
  [{ font: 'Arial' }, 'font must be a Uint8Array'],
  [{ font: new Uint8Array(100) }, 'TrueType, OpenType or WOFF'],
  [{ font: fontFile('latin').subarray(0, 3000) }, 'TrueType, OpenType or WOFF'],
  [
    {
      font: readFileSync(
        'node_modules/@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff2',
      ),
    },
    'TrueType, OpenType or WOFF',
  ],
  [{ title: 'מבוך' }, 'from right to left'],
  [{ title: 'a'.repeat(201) }, 'title must be at most 200'],
  [{ bound: true, monochrome: false }, 'monochrome must be'],
  [{ wallColor: 'var(--ink)' }, 'wallColor must be a colour'],
  [{ background: 'constructor' }, 'background must be a colour'],
  [{ solutionColor: '#12' }, 'solutionColor must be a colour'],
  [{ mazes: [{ ...entry(), caption: 'a\n'.repeat(90) }] }, 'less text'],
])('it refuses %#', async (options, message) => {
  expect(await refusalOf(options as never)).toContain(message);
});
