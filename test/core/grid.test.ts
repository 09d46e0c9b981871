import { cellsOf, encodeMaze, generateMaze, mazeToSvg, solveMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { contentsOf, keyOf, refusalOf } from '../support/invariants';
import { forAll, grids } from './arbitraries';

const grid = generateMaze({ seed: 1, size: 2 });

it('lists its cells row by row, as often as asked', () => {
  const cells = cellsOf(grid);
  expect([...cells, ...cells].map(keyOf).join(' ')).toBe('0,0 1,0 0,1 1,1 0,0 1,0 0,1 1,1');
});

it('is read-only', () => {
  for (const part of [grid, grid.start, grid.goals, grid.goals[0]])
    expect(Object.isFrozen(part)).toBe(true);
});

it('is the same maze after structured cloning, as on its way to a worker', () => {
  forAll(
    grids,
    (grid) => {
      for (const read of [contentsOf, solveMaze, encodeMaze, mazeToSvg]) {
        expect(read(structuredClone(grid))).toEqual(read(grid));
      }
    },
    60,
  );
});

it.each<[string, unknown]>([
  ['null', null],
  ['options', { seed: 1, size: 2 }],
  ['a grid that went through JSON', JSON.parse(JSON.stringify(grid))],
  ['a grid with another size', { ...grid, cols: 3 }],
  ['a grid with an unknown shape', { ...grid, shape: 'star' }],
])('refuses %s in place of a grid', (_, other) => {
  expect(refusalOf(() => solveMaze(other as never)).message).toMatch(
    /^grid must be a MazeGrid from generateMaze/,
  );
});
