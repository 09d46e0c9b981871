import { cellsOf, generateMaze, type MazeOptions } from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { buildMaze } from '../../src/core/generate';
import {
  ALGORITHMS,
  ANY_SHAPE,
  contentsOf,
  distancesFrom,
  faultsOf,
  fewestMoves,
  passagesOf,
  SHAPES,
} from '../support/invariants';
import { forAll, mazeOptions } from './arbitraries';

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

function expectPerfect(options: MazeOptions, cells?: number): void {
  const grid = generateMaze(options);
  expect(faultsOf(grid, 'perfect'), JSON.stringify(options)).toEqual([]);
  if (cells) expect([...cellsOf(grid)]).toHaveLength(cells);
}

describe('a maze is connected, has no loop and a closed border', () => {
  it.each(ALGORITHMS)('%s, on squares of every size to 12 x 12, 1 x N and N x 1', (algorithm) => {
    const sizes = [
      ...upTo(12).flatMap((cols) => upTo(12).map((rows) => [cols, rows])),
      ...[13, 50, 257].flatMap((long) => [
        [1, long],
        [long, 1],
      ]),
    ];
    for (const [cols, rows] of sizes) {
      expectPerfect({ seed: `${cols} ${rows}`, algorithm, size: { cols, rows } }, cols * rows);
    }
  });

  describe.each(ANY_SHAPE)('%s', (algorithm) => {
    it.each(['hex', 'triangle'] as const)('on %s cells, the smallest and thinnest too', (shape) => {
      for (const cols of [1, 2, 3, 4, 13].slice(shape === 'triangle' ? 1 : 0)) {
        for (const rows of [1, 2, 3, 4, 13]) {
          expectPerfect({ seed: cols * rows, algorithm, shape, size: { cols, rows } }, cols * rows);
        }
      }
    });

    it('on circles of 1 to 13 rings', () => {
      for (const size of upTo(13)) expectPerfect({ seed: size, algorithm, shape: 'circle', size });
    });

    it.each(['square', 'hex', 'triangle'] as const)('on masks of %s cells', (shape) => {
      for (const mask of [
        ['X.'],
        ['X.....X'],
        ['X.', '', '', '', '.X'],
        ['X.X.X', '.X.X.', 'X.X.X'],
        ['XXXXX', 'X...X', 'X.X.X', 'X...X', 'XXXXX'],
      ]) {
        for (const size of [undefined, 11, { cols: 14, rows: 6 }])
          expectPerfect({ seed: 1, algorithm, shape, mask, size });
      }
    });
  });

  it('with any mix of options', () => {
    forAll(mazeOptions, (options) => expectPerfect({ ...options, loops: 0 }), 200);
  });
});

describe('seeds', () => {
  const walls = (seed: string | number): string =>
    passagesOf(generateMaze({ seed, size: 8 })).join();

  it('42 and "42" are one seed', () => expect(walls(42)).toBe(walls('42')));

  it('seeds that look alike give different mazes', () => {
    const seeds = [
      0,
      0.5,
      '',
      ' ',
      1,
      -1,
      2 ** 32,
      2 ** 32 + 1,
      'ab',
      'ba',
      'Ab',
      '\0',
      '迷',
      '宫',
    ];
    expect(new Set(seeds.map(walls)).size).toBe(seeds.length);
  });

  it.each(ALGORITHMS)(
    '%s gives the same maze whether or not its steps are recorded',
    (algorithm) => {
      for (const cols of [1, 2, 3, 8, 33]) {
        for (const rows of [1, 2, 3, 8, 33]) {
          const options = { seed: cols - rows, algorithm, size: { cols, rows } };
          expect(contentsOf(buildMaze(options, []))).toEqual(contentsOf(generateMaze(options)));
        }
      }
    },
  );
});

describe('start and goal', () => {
  it('lie top left and bottom right of 20 x 20 squares by default', () => {
    expect(generateMaze({ seed: 1 })).toMatchObject({
      shape: 'square',
      cols: 20,
      rows: 20,
      start: { x: 0, y: 0 },
      goals: [{ x: 19, y: 19 }],
    });
  });

  it('lie at the top and in the centre of a circle', () => {
    expect(generateMaze({ seed: 1, shape: 'circle', size: 5 })).toMatchObject({
      rows: 5,
      start: { x: 0, y: 4 },
      goals: [{ x: 0, y: 0 }],
    });
  });

  it.each(SHAPES)('can be chosen without changing the walls of a %s maze', (shape) => {
    const [start, goal] = [
      { x: 2, y: 3 },
      { x: 4, y: 1 },
    ];
    const grid = generateMaze({ seed: 1, shape, size: 6, start, goal });
    expect(grid).toMatchObject({ start, goals: [goal] });
    expect(passagesOf(grid)).toEqual(passagesOf(generateMaze({ seed: 1, shape, size: 6 })));
  });

  it('"farthest" picks a cell that no other is farther than, loops included', () => {
    forAll(mazeOptions, (options) => {
      const grid = generateMaze({ ...options, goal: 'farthest' });
      expect(fewestMoves(grid)).toBe(Math.max(...distancesFrom(grid, grid.start).values()));
    });
  });
});
