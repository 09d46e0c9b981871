import fc from 'fast-check';
import { encodeMaze, formatMaze, generateMaze, parseMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { contentsOf, refusalOf } from '../support/invariants';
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
])('refuses a grid that %s, and points to encodeMaze', (obstacle, grid) => {
  expect(refusalOf(() => formatMaze(grid)).message).toBe(
    `This grid ${obstacle}, which maze text cannot hold. Use encodeMaze.`,
  );
});
