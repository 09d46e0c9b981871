import fc from 'fast-check';
import {
  cellsOf,
  exitsOf,
  generateMaze,
  MazeError,
  solveMaze,
  type MazeGrid,
  type MazeOptions,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { orRefusal } from '../../src/core/error';
import {
  contentsOf,
  faultsOf,
  fewestWinningMoves,
  keyOf,
  passagesOf,
  refusalOf,
  SHAPES,
  SQUARE_ONLY,
} from '../support/invariants';
import { editedGrids, forAll, mazeOptions, wovenOptions } from './arbitraries';

const anyOptions = fc
  .tuple(fc.oneof(mazeOptions, mazeOptions, wovenOptions), fc.nat(4), fc.nat(4), fc.boolean())
  .map(([options, coins, doors, far]): MazeOptions => {
    return { ...options, coins, doors, goal: far ? 'farthest' : undefined };
  });
const isRefused = (options: MazeOptions): boolean =>
  orRefusal(() => generateMaze(options)) instanceof MazeError;
const fittingOptions = anyOptions.filter((options) => !isRefused(options));

function reachesGoalWithout(grid: MazeGrid, shutDoor: number): boolean {
  const reached = new Map([[keyOf(grid.start), grid.start]]);
  for (const cell of reached.values()) {
    for (const { to, door } of exitsOf(grid, cell)) {
      if (door !== shutDoor) reached.set(keyOf(to), to);
    }
  }
  return reached.has(keyOf(grid.goals[0]));
}

it('gives what was asked for, can be won, and has no way round any door', () => {
  forAll(
    fittingOptions,
    (options) => {
      // A clone is checked for items that share a cell and for doors in walls.
      const grid = structuredClone(generateMaze(options));
      expect(grid.items.filter(({ kind }) => kind === 'coin')).toHaveLength(options.coins!);
      expect(grid.doors).toHaveLength(options.doors!);
      expect(faultsOf(grid, options.loops ? 'connected' : 'perfect')).toEqual([]);
      expect(fewestWinningMoves(grid)).not.toBeNull();
      for (const door of grid.doors.keys()) expect(reachesGoalWithout(grid, door)).toBe(false);
    },
    400,
  );
});

it.each(SQUARE_ONLY)('can be won when carved by %s', (algorithm) => {
  const grid = generateMaze({ seed: 1, size: 7, algorithm, coins: 3, doors: 4, loops: 0.5 });
  expect(fewestWinningMoves(grid)).not.toBeNull();
});

it('refuses options, never a seed', () => {
  forAll(anyOptions, (options) => {
    for (const seed of [1, 2, 3]) expect(isRefused({ ...options, seed })).toBe(isRefused(options));
  });
});

it("keeps the seed's walls, unless there are both doors and loops", () => {
  forAll(
    fittingOptions.filter(({ doors, loops }) => !doors || !loops),
    (options) => {
      const [grid, plain] = [options, { ...options, coins: 0, doors: 0 }].map(generateMaze);
      expect([passagesOf(grid), grid.goals]).toEqual([passagesOf(plain), plain.goals]);
    },
    80,
  );
});

it('takes 0 as left out, even where a larger number would be refused', () => {
  for (const options of [{ size: 1 }, { size: 257 }, { shape: 'hex', size: 5 }] as const) {
    expect(generateMaze({ seed: 1, ...options, coins: 0, doors: 0, weave: 0 })).toEqual(
      generateMaze({ seed: 1, ...options }),
    );
  }
});

it('fills a corridor, with each key before its door', () => {
  const grid = generateMaze({ seed: 1, size: { cols: 6, rows: 1 }, doors: 4 });
  expect(grid.items.map(({ cell }) => cell.x)).toEqual([1, 2, 3, 4]);
  expect(solveMaze(grid)).toHaveLength(6);
  expect(generateMaze({ seed: 1, size: { cols: 5, rows: 2 }, coins: 8 }).items).toHaveLength(8);
});

it.each(SHAPES)('puts items off the route of a %s maze, and apart', (shape) => {
  for (let seed = 0; seed < 15; seed++) {
    const options = { seed, shape, size: shape === 'circle' ? 10 : 16 };
    const grid = generateMaze({ ...options, coins: 3, doors: 1 });
    const route = solveMaze(generateMaze(options))!.map(keyOf);
    for (const [at, { cell }] of grid.items.entries()) {
      expect(route).not.toContain(keyOf(cell));
      for (const { cell: other } of grid.items.slice(0, at))
        expect(Math.abs(cell.x - other.x) + Math.abs(cell.y - other.y)).toBeGreaterThan(1);
    }
  }
});

it('names a door in the exits on both of its sides, and in no other', () => {
  forAll(
    editedGrids,
    (grid) => {
      const named = [...cellsOf(grid)].flatMap((cell) =>
        exitsOf(grid, cell)
          .filter((exit) => 'door' in exit)
          .map(({ to, door }) => `${door} ${keyOf(cell)} ${keyOf(to)}`),
      );
      const listed = grid.doors.flatMap(({ from, to }, door) => [
        `${door} ${keyOf(from)} ${keyOf(to)}`,
        `${door} ${keyOf(to)} ${keyOf(from)}`,
      ]);
      expect(named.sort()).toEqual(listed.sort());
    },
    60,
  );
});

it.each<[Partial<MazeOptions>, string]>([
  [{ coins: 9 }, 'coins must be a whole number from 0 to 8; got 9.'],
  [{ doors: 1.5 }, 'doors must be a whole number from 0 to 4; got 1.5.'],
  [{ size: 257, coins: 1 }, 'at most 65536 cells in all with coins or doors; got 66049.'],
  [{ size: 2, doors: 2 }, 'doors must be at most 1 with the goal this near the start; got 2.'],
  [{ goal: { x: 1, y: 0 }, doors: 1 }, 'doors must be at most 0'],
  [{ size: 3, doors: 2, coins: 6 }, 'coins must be at most 5 on a board this small; got 6.'],
  [{ size: 1, coins: 1 }, 'coins must be at most 0'],
])('refuses %j, and says what fits', (options, message) => {
  expect(refusalOf(() => generateMaze({ seed: 1, ...options })).message).toContain(message);
});

const locked = generateMaze({ seed: 1, size: 6, coins: 1, doors: 1 });
const [key, coin] = locked.items;

it('keeps items, doors and bridges through structured cloning', () => {
  const grid = generateMaze({ seed: 1, size: 9, coins: 2, doors: 2, weave: 1 });
  for (const read of [contentsOf, solveMaze])
    expect(read(structuredClone(grid))).toEqual(read(grid));
});

it.each<[string, object, string]>([
  ['items that are no list', { items: 3 }, 'grid must be a MazeGrid'],
  ['an item that is null', { items: [null] }, 'grid.items must be a cell'],
  ['a door that is null', { doors: [null] }, 'grid.doors must be a cell'],
  ['an unknown item', { items: [key, { ...coin, kind: 'gem' }] }, 'no other item but coins'],
  ['a door with no key', { items: [coin] }, 'one key for each door'],
  ['a key with no door', { doors: [] }, 'one key for each door'],
  ['nine coins', { items: [key, ...Array<unknown>(9).fill(coin)] }, 'at most 8 coins'],
  ['two items on a cell', { items: [key, coin, coin] }, 'a cell of its own'],
  ['a coin on the start', { items: [key, { ...coin, cell: locked.start }] }, 'not the start'],
  ['a door far apart', { doors: [{ from: locked.start, to: locked.goals[0] }] }, 'open passage'],
])('refuses a cloned grid with %s', (_, change, message) => {
  expect(refusalOf(() => solveMaze({ ...locked, ...change })).message).toContain(message);
});
