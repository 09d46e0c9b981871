import { cellsOf, exitsOf, generateMaze, type MazeGrid } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { faultsOf, keyOf, passagesOf, SHAPES } from '../support/invariants';
import { forAll, mazeOptions } from './arbitraries';

const deadEndsOf = (grid: MazeGrid): string[] =>
  [...cellsOf(grid)].filter((cell) => exitsOf(grid, cell).length === 1).map(keyOf);

it('more loops only add passages, each at a dead end of the perfect maze', () => {
  forAll(mazeOptions, (options) => {
    const [perfect, some, all] = [0, 0.4, 1].map((loops) => generateMaze({ ...options, loops }));
    const [before, between, after] = [perfect, some, all].map(passagesOf);
    const deadEnds = deadEndsOf(perfect);
    expect(faultsOf(all, 'connected')).toEqual([]);
    expect(before.filter((passage) => !between.includes(passage))).toEqual([]);
    expect(between.filter((passage) => !after.includes(passage))).toEqual([]);
    for (const added of after.filter((passage) => !before.includes(passage))) {
      expect(added.split(' ').some((end) => deadEnds.includes(end))).toBe(true);
    }
  });
});

it.each(SHAPES)('opens the asked share of the dead ends of a %s maze', (shape) => {
  const count = (loops: number): number =>
    deadEndsOf(generateMaze({ seed: 3, shape, size: 16, algorithm: 'prim', loops })).length;
  const openable = count(0) - count(1);
  // Two corners of this triangle grid touch one cell only.
  expect(count(1)).toBe(shape === 'triangle' ? 2 : 0);
  for (const share of [0.1, 0.5, 0.9]) {
    // The last wall to fall may open two dead ends.
    expect([0, 1]).toContain(count(0) - count(share) - Math.round(share * openable));
  }
});

it('leaves a corridor alone, since its ends cannot be opened', () => {
  expect(
    faultsOf(generateMaze({ seed: 1, size: { cols: 9, rows: 1 }, loops: 1 }), 'perfect'),
  ).toEqual([]);
});
