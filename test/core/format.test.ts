import fc from 'fast-check';
import {
  cellsOf,
  encodeMaze,
  exitsOf,
  formatMaze,
  generateMaze,
  parseMaze,
  type Cell,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { contentsOf, keyOf, refusalOf } from '../support/invariants';
import { blockGrids, forAll, walledGrids } from './arbitraries';

it('writes walls as posts and walls, and blocks as blocks', () => {
  expect(formatMaze(parseMaze('o-o-o\n|s  |\no-o o\n|e  |\no-o-o'))).toBe(
    '+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n',
  );
  expect(formatMaze(parseMaze('001\n100'))).toBe('S.#\n#.G\n');
});

const side = fc.integer({ min: 1, max: 9 });
const squareGrids = fc
  .tuple(side, side, fc.nat(), fc.constantFrom(0, 1))
  .map(([cols, rows, seed, loops]) =>
    generateMaze({ seed, loops, size: { cols, rows }, start: { x: seed % cols, y: seed % rows } }),
  );

it.each([
  ['generated mazes', squareGrids],
  ['random walls', walledGrids],
  ['blocks', blockGrids],
])('writes %s as text that reads back the same', (_, inputs) => {
  forAll(
    inputs,
    (grid) => {
      const copy = parseMaze(formatMaze(grid));
      expect(contentsOf(copy)).toEqual(contentsOf(grid));
      // Only the code shows whether missing cells are blocks.
      expect(encodeMaze(copy)).toBe(encodeMaze(grid));
    },
    200,
  );
});

it.each([
  ['has hex cells', generateMaze({ seed: 1, size: 3, shape: 'hex' })],
  ['has circle cells', generateMaze({ seed: 1, size: 3, shape: 'circle' })],
  ['has a mask', generateMaze({ seed: 1, mask: ['XX', 'X.'] })],
  ['is of blocks and starts on a goal', parseMaze('#.#')],
  [
    'has both blocks and thin walls',
    { ...generateMaze({ seed: 1, mask: ['XXX', 'XX.'] }), _solid: true },
  ],
  ['has items', parseMaze('SCG', { legend: { coin: 'C' } })],
])('refuses a grid that %s, and points to encodeMaze', (obstacle, grid) => {
  expect(refusalOf(() => formatMaze(grid)).message).toBe(
    `This grid ${obstacle}, which maze text cannot hold. Use encodeMaze.`,
  );
});

it('writes walls as whole cells in the styles for tile maps', () => {
  const grid = parseMaze('+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+');
  expect(formatMaze(grid, { style: 'blocks' })).toBe('#####\n#S..#\n###.#\n#G..#\n#####\n');
  expect(formatMaze(grid, { style: 'digits' })).toBe('11111\n1S001\n11101\n1G001\n11111\n');
});

describe.each(['blocks', 'digits'] as const)('in the style %s', (style) => {
  it('gives a tile to each cell and to each passage, and keeps the ends', () => {
    const between = (a: Cell, b: Cell) => keyOf({ x: a.x + b.x + 1, y: a.y + b.y + 1 });
    forAll(fc.oneof(squareGrids, walledGrids), (grid) => {
      fc.pre(!grid.goals.map(keyOf).includes(keyOf(grid.start)));
      const copy = contentsOf(parseMaze(formatMaze(grid, { style })));
      const tiles = [...cellsOf(grid)].flatMap((cell) => [
        between(cell, cell),
        ...exitsOf(grid, cell).map(({ to }) => between(cell, to)),
      ]);
      expect(new Set(copy.cells.split(' '))).toEqual(new Set(tiles));
      expect(copy).toMatchObject({
        size: [2 * grid.cols + 1, 2 * grid.rows + 1],
        start: between(grid.start, grid.start),
        goals: grid.goals.map((goal) => between(goal, goal)),
      });
    });
  });

  it('leaves a maze of blocks at its size', () => {
    forAll(
      blockGrids.filter((grid) => [...cellsOf(grid)].length < grid.cols * grid.rows),
      (grid) => expect(encodeMaze(parseMaze(formatMaze(grid, { style })))).toBe(encodeMaze(grid)),
    );
  });
});

it.each([
  [parseMaze('S#G'), { style: 'posts' }, 'has solid cells'],
  [generateMaze({ seed: 1, size: 1 }), { style: 'digits' }, 'starts on a goal'],
  [parseMaze('S.G'), { style: 'tiles' }, 'style must be one of "posts", "blocks", "digits"'],
  [parseMaze('S.G'), 'blocks', 'options must be an object'],
])('refuses a style that is unknown or would lose something (%#)', (grid, options, cause) => {
  expect(refusalOf(() => formatMaze(grid, options as never)).message).toContain(cause);
});

it('reads and writes as the callback of map', () => {
  const texts = ['S.#\n#.G\n', 'S#G\n'];
  expect(texts.map(parseMaze).map(formatMaze)).toEqual(texts);
});
