import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import type * as Core from '../../src/core/index.ts';
import type * as Pdf from '../../src/pdf/index.ts';
import { boxOf, pageCountOf, poppler, rasterOf, textsOf, type Raster } from './print/poppler.ts';

const { folder, dist } = inject('release');
const { builtInRules, cellsOf, exitsOf, generateMaze, solveMaze }: typeof Core = await import(
  join(dist, 'core/index.js')
);
const { mazeBookToPdf }: typeof Pdf = await import(join(dist, 'pdf/index.js'));

const SIX_BY_NINE = { widthIn: 6, heightIn: 9 };
const mazesOf = (count: number, size = 4) =>
  Array.from({ length: count }, (_, seed) => ({ grid: generateMaze({ seed, size }) }));

let written = 0;
async function fileOf(options: Pdf.MazeBookPdfOptions): Promise<string> {
  const file = join(folder, `book-${written++}.pdf`);
  writeFileSync(file, await mazeBookToPdf(options));
  return file;
}

test.each([
  [undefined, '595.28 x 841.89'],
  ['letter', '612 x 792'],
  [SIX_BY_NINE, '432 x 648'],
] as const)('every page has the size of the paper %j', async (paper, size) => {
  const info = `${poppler('pdfinfo', '-l', 9, await fileOf({ mazes: mazesOf(2), answers: true, paper }))}`;
  expect(info.match(/(?<=size: +)[\d.]+ x [\d.]+/g)).toEqual([size, size, size]);
});

test('a bound book is all vector and grey, its fonts are embedded, and its words can be found', async () => {
  const puzzles = builtInRules.map((make) => ({
    grid: generateMaze({ seed: 1, size: 7, rules: [make()] }),
  }));
  const title = 'Größte Irrgärten';
  const author = 'Łukasz Ωμέγα Жуков Nguyễn';
  const mazes = [...puzzles, ...mazesOf(16)];
  const file = await fileOf({
    mazes,
    title,
    author,
    imprint: '© 2027',
    paper: SIX_BY_NINE,
    bound: true,
  });

  const rowsOf = (program: string, ...args: string[]) =>
    `${poppler(program, ...args, file)}`.trim().split('\n').slice(2);
  expect(rowsOf('pdffonts').length).toBeGreaterThan(1);
  expect(rowsOf('pdffonts').filter((row) => !/NotoSans.* yes yes yes /.test(row))).toEqual([]);
  expect(rowsOf('pdfimages', '-list')).toEqual([]);

  const texts = textsOf(file).map((text) => text.replace(/\s+/g, ' ').trim());
  expect(texts).toHaveLength(24);
  expect([texts[0], texts[1], texts[23]]).toEqual([`${title} 21 mazes ${author}`, '© 2027', '']);
  ['You slide', 'The Minotaur takes', 'Arrows can', 'A portal leads', 'A switch opens'].forEach(
    (help, at) => {
      expect(texts[2 + at]).toContain(help);
      const colored = boxOf(rasterOf(file, 3 + at, 50), (color) => new Set(color).size > 1);
      expect(colored.left).toBe(Infinity);
    },
  );
});

test.each([
  [24, 0.375],
  [150, 0.375],
  [152, 0.5],
  [302, 0.625],
  [502, 0.75],
])(
  'a bound book of %i pages mirrors its margins, with a gutter of %f in and as much to spare as outside',
  async (pages, gutter) => {
    const mazes = Array(pages - 2).fill(mazesOf(1)[0]);
    const file = await fileOf({ mazes, title: 'Mazes', paper: SIX_BY_NINE, bound: true });
    expect(pageCountOf(file)).toBe(pages);
    for (const page of [3, 4, pages - 1, pages]) {
      const { left, top, right, bottom } = boxOf(rasterOf(file, page, 100));
      const [inner, outer] = page % 2 ? [left, 600 - right] : [600 - right, left];
      expect(Math.abs(inner - 100 * (gutter + 0.25))).toBeLessThan(2.5);
      expect(Math.abs(outer - 50)).toBeLessThan(2.5);
      expect(Math.min(top, 900 - bottom)).toBeGreaterThanOrEqual(50);
      const words = `${poppler('pdftotext', '-bbox', '-f', page, '-l', page, file, '-')}`;
      const [, x] = new RegExp(`xMin="([\\d.]+)"[^>]*>${page}<`).exec(words)!;
      expect(+x > 216 ? 'right' : 'left').toBe(page % 2 ? 'right' : 'left');
    }
  },
);

const SIZE = 9;
const isWall = ([red, green, blue]: number[]) => red > 200 && green < 60 && blue < 60;
const isSolution = ([red, green, blue]: number[]) => red < 60 && green < 60 && blue > 200;

/** For each cell of the maze in a region: whether it has a wall to its right and below, and the solution in it. */
function readMaze(page: Raster, region?: [number, number, number, number]): number[][] {
  const { left, top, right } = boxOf(page, isWall, region);
  const cell = (right - left) / (SIZE + 0.2);
  const at = (x: number, y: number) => page.at(left + cell * (x + 0.1), top + cell * (y + 0.1));
  return Array.from({ length: SIZE * SIZE }, (_, index) => {
    const [x, y] = [index % SIZE, Math.floor(index / SIZE)];
    return [
      isWall(at(x + 1, y + 0.5)),
      isWall(at(x + 0.5, y + 1)),
      isSolution(at(x + 0.5, y + 0.5)),
    ].map(Number);
  });
}

test('each puzzle shows its maze, and its answer the same walls with the way through them', async () => {
  const mazes = mazesOf(4, SIZE);
  const looks = { wallColor: 'red', solutionColor: '#00f', wallWidth: 0.2, ends: 'none' } as const;
  const file = await fileOf({ mazes, answers: true, paper: SIX_BY_NINE, ...looks });
  const answers = rasterOf(file, 5, 150);
  expect(textsOf(file)[4].match(/Answer: Maze \d/g)).toEqual(
    [1, 2, 3, 4].map((n) => `Answer: Maze ${n}`),
  );
  mazes.forEach(({ grid }, at) => {
    const way = new Set(solveMaze(grid)!.map(({ x, y }) => `${x},${y}`));
    const expected = (isSolved: boolean) =>
      [...cellsOf(grid)].map((cell) => {
        const open = exitsOf(grid, cell).map(({ direction }) => direction);
        return [
          !open.includes('right'),
          !open.includes('down'),
          isSolved && way.has(`${cell.x},${cell.y}`),
        ].map(Number);
      });
    expect(readMaze(rasterOf(file, at + 1, 75))).toEqual(expected(false));
    const [x, y] = [450 * (at % 2), 675 * (at >> 1)];
    expect(readMaze(answers, [x, y, x + 450, y + 675])).toEqual(expected(true));
  });
  // The answers reach from margin to margin, but for half a cell.
  const { left, right } = boxOf(answers, isWall);
  expect((right - left) / 750).toBeGreaterThan(0.95);
});
