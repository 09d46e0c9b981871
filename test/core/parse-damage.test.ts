import fc from 'fast-check';
import {
  formatMaze,
  generateMaze,
  MazeError,
  parseMaze,
  type MazeGrid,
  type ParseOptions,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { contentsOf } from '../support/invariants';
import { forAll } from './arbitraries';

const side = fc.integer({ min: 4, max: 6 });
const mazes = fc
  .tuple(side, side, fc.nat())
  .map(([cols, rows, seed]) => generateMaze({ seed, size: { cols, rows } }));

const linesOf = (text: string): string[] => text.trimEnd().split('\n');
const blocksOf = (grid: MazeGrid): string => formatMaze(grid, { style: 'blocks' }).trimEnd();
const swap = (text: string, characters: Record<string, string>): string =>
  text.replace(/./g, (character) => characters[character] ?? character);
const spacedRowsOf = (grid: MazeGrid): string[] => linesOf(swap(blocksOf(grid), { '.': ' ' }));
const numbersOf = (grid: MazeGrid): number[][] =>
  linesOf(blocksOf(grid)).map((row) => [...row].map((tile) => Number(tile === '#')));
const tableOf = (grid: MazeGrid, gap: string, fraction = ''): string[] =>
  numbersOf(grid).map((row) => row.map((value) => value + fraction).join(gap));

/** Draws thin walls from the tile map, in which posts and cells take turns. */
function drawerOf(grid: MazeGrid) {
  const tiles = numbersOf(grid);
  const strokeAt = (x: number, y: number): string =>
    ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'[
      [tiles[y - 1]?.[x], tiles[y][x + 1], tiles[y + 1]?.[x], tiles[y][x - 1]].reduce(
        (arms, wall, way) => arms + (wall ? 2 ** way : 0),
        0,
      )
    ];
  const draw = (step: number, width: number, at: (x: number, y: number) => string): string =>
    tiles
      .map((row, y) => row.map((_, x) => at(x, y).repeat(x % 2 ? width : 1)).join(''))
      .filter((_, y) => y % step === 0)
      .join('\n');
  return {
    boxes: (step: number, width: number) =>
      draw(step, width, (x, y) => (tiles[y][x] ? strokeAt(x, y) : ' ')),
    underscores: (width: number, post: string) =>
      draw(2, width, (x, y) =>
        x % 2 ? (tiles[y][x] ? '_' : ' ') : tiles[y - 1]?.[x] ? '|' : post,
      ),
  };
}

const withDoors = (grid: MazeGrid): string =>
  swap(blocksOf(grid).replace('#S', '  ').replace('G#', ''), { '.': ' ' });

type Kind = [name: string, write: (grid: MazeGrid) => string, legend?: ParseOptions['legend']];
const THIN: Kind[] = [
  ['posts', (grid) => formatMaze(grid)],
  ['posts with no letters', (grid) => swap(formatMaze(grid), { '+': 'o', S: ' ', G: ' ' })],
  ['posts with strokes', (grid) => swap(formatMaze(grid), { '-': '─', '|': '│' })],
  ['underscores', (grid) => drawerOf(grid).underscores(1, ' ')],
  ['wide underscores', (grid) => drawerOf(grid).underscores(2, '_')],
  ['dotted underscores', (grid) => drawerOf(grid).underscores(3, '.')],
  ['boxes', (grid) => drawerOf(grid).boxes(2, 1)],
  ['wide boxes', (grid) => drawerOf(grid).boxes(2, 3)],
  ['boxes with lines of cells', (grid) => drawerOf(grid).boxes(1, 3)],
];
const TILED: Kind[] = [
  ['blocks', blocksOf],
  ['blocks from A to B', (grid) => swap(blocksOf(grid), { '.': ' ', S: 'A', G: 'B' })],
  ['parted blocks', (grid) => blocksOf(grid).replace(/.(?=.)/g, '$& ')],
  ['digits', (grid) => formatMaze(grid, { style: 'digits' })],
  ['CSV', (grid) => tableOf(grid, ',').join('\n')],
  ['CSV with empty lines', (grid) => tableOf(grid, ',').join('\n\n')],
  ['fractions', (grid) => tableOf(grid, ',', '.0').join('\n')],
  ['NumPy', (grid) => `[[${tableOf(grid, ' ', '.').join(']\n [')}]]`],
  ['JSON', (grid) => JSON.stringify(numbersOf(grid))],
  ['indented JSON', (grid) => JSON.stringify(numbersOf(grid), null, 1)],
  [
    'strings in code',
    (grid) =>
      `maze = [\n${spacedRowsOf(grid)
        .map((row) => `  "${row}",\n`)
        .join('')}]`,
  ],
  [
    'characters in code',
    (grid) =>
      `maze = [${spacedRowsOf(grid)
        .map((row) => `['${[...row].join("','")}']`)
        .join(',\n')}]`,
  ],
  ['tuples', (grid) => `maze = ((${tableOf(grid, ', ').join('),\n  (')}))`],
  [
    'whole numbers',
    (grid) => swap(tableOf(grid, ',').join('\n'), { 1: '10', 0: '-1' }),
    { wall: [10], open: [-1] },
  ],
  [
    'letters of a legend',
    (grid) => swap(blocksOf(grid), { '#': 'W', '.': 'o', S: 'P' }),
    { wall: 'W', open: 'o', start: 'P' },
  ],
  [
    'a Moving AI map',
    (grid) =>
      `type octile\nheight ${2 * grid.rows + 1}\nwidth ${2 * grid.cols + 1}\nmap\n${swap(blocksOf(grid), { '#': '@' })}`,
  ],
];

it.each([...THIN, ...TILED])('reads a random maze written as %s', (...kind) => {
  const [name, write, legend] = kind;
  const isThin = THIN.some(([thin]) => thin === name);
  forAll(
    mazes,
    (grid) =>
      expect(contentsOf(parseMaze(write(grid), { legend }))).toEqual(
        contentsOf(isThin ? grid : parseMaze(blocksOf(grid))),
      ),
    10,
  );
});

const TYPOS = [...'#█. 012,;\t"[]+-|_oSGABFx*─│┼├╷'];
/** One maze is enough, since each of its characters is changed in turn. */
const ROUNDS = 1;

it.each<Kind>([...THIN, ...TILED, ['blocks with doors', withDoors]])(
  'refuses %s, or keeps the size, when a character is changed or a line break is lost',
  (...[, write, legend]) => {
    const sizeOf = (text: string): string => {
      const { cols, rows } = parseMaze(text, { legend });
      return `${cols} x ${rows}`;
    };
    forAll(
      fc.tuple(mazes, fc.infiniteStream(fc.noBias(fc.constantFrom(...TYPOS)))),
      ([grid, typos]) => {
        const text = write(grid);
        const size = sizeOf(text);
        for (let at = 0; at < text.length; at++) {
          for (const typo of text[at] === '\n' ? ['', typos.next().value] : [typos.next().value]) {
            const typed = text.slice(0, at) + typo + text.slice(at + 1);
            try {
              expect(sizeOf(typed), typed).toBe(size);
            } catch (error) {
              if (!(error instanceof MazeError)) throw error;
            }
          }
        }
      },
      ROUNDS,
    );
  },
);
