import fc from 'fast-check';
import {
  cellsOf,
  directionsOf,
  generateMaze,
  parseMaze,
  solveMaze,
  verifyRoute,
  type MazeGrid,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { directionBetween } from '../../src/core/board';
import { findCell, mazeOf } from '../../src/core/grid';
import { guideOf } from '../../src/core/solvers/guide';
import { hasArrived, takeStep, walkerAt, type Walker } from '../../src/core/walk';
import { fewestWinningMoves, SHAPES } from '../support/invariants';
import { editedGrids, forAll } from './arbitraries';

const movesOf = (walk: unknown[] | null): number | null => walk && walk.length - 1;
const pickCell = (grid: MazeGrid, pick: number) => {
  const cells = [...cellsOf(grid)];
  return cells[pick % cells.length];
};

it('wins in as few moves as a search over cell and inventory, wherever items and doors lie', () => {
  const outcomes = new Set<boolean>();
  forAll(
    editedGrids,
    (grid) => {
      const walk = solveMaze(grid);
      outcomes.add(!walk);
      expect(movesOf(walk)).toBe(fewestWinningMoves(grid));
      if (walk) expect(verifyRoute(grid, directionsOf(grid, walk))).toBe(true);
    },
    400,
  );
  expect(outcomes.size).toBe(2);
});

it.each(SHAPES)('is exact with 8 coins and 4 doors on a %s maze with loops', (shape) => {
  const grid = generateMaze({ seed: 2, shape, size: 6, loops: 1, coins: 8, doors: 4 });
  expect(movesOf(solveMaze(grid))).toBe(fewestWinningMoves(grid));
});

it('starts at `from` with empty hands, and on the way to `to` minds doors but not coins', () => {
  forAll(fc.tuple(editedGrids, fc.nat(), fc.nat()), ([grid, a, b]) => {
    const [from, to] = [pickCell(grid, a), pickCell(grid, b)];
    for (const ends of [{ from }, { to }, { from, to }])
      expect(movesOf(solveMaze(grid, ends))).toBe(fewestWinningMoves(grid, ends));
  });
});

it('guides from any cell with any items in hand, one legal step at a time', () => {
  forAll(fc.tuple(editedGrids, fc.nat(), fc.nat(255)), ([grid, pick, bits]) => {
    const maze = mazeOf(grid);
    const { movesLeft, nextCell } = guideOf(maze);
    const from = pickCell(grid, pick);
    let walker = walkerAt(maze, findCell(maze, from), bits % (1 << grid.items.length));
    const fewest = fewestWinningMoves(grid, { from, held: walker.held }) ?? -1;
    expect(movesLeft(walker)).toBe(fewest);
    if (fewest < 0) expect(nextCell(walker)).toBe(-1);
    for (let left = fewest; left > 0; left--) {
      const direction = directionBetween(maze, walker.cell, nextCell(walker));
      walker = takeStep(maze, walker, direction) as Walker;
      expect(movesLeft(walker)).toBe(left - 1);
    }
    expect(hasArrived(maze, walker)).toBe(fewest >= 0);
  });
});

// A key, the start, a door, the goal and a coin, in one corridor.
const at = (x: number) => ({ x, y: 0 });
const corridor: MazeGrid = {
  ...parseMaze('.S.G.\n#####'),
  items: [
    { kind: 'key', cell: at(0), door: 0 },
    { kind: 'coin', cell: at(4) },
  ],
  doors: [{ from: at(1), to: at(2) }],
};

it('tells a wall from a locked door, picks items up, and names the next one', () => {
  const maze = mazeOf(corridor);
  const start = { cell: 1, held: 0 };
  expect(takeStep(maze, start, 'up')).toBe('wall');
  expect(takeStep(maze, start, 'right')).toBe('door');
  expect(takeStep(maze, { cell: 2, held: 0 }, 'left')).toBe('door');
  expect(takeStep(maze, start, 'left')).toEqual({ cell: 0, held: 1 });
  expect([0, 1, 3].map((held) => guideOf(maze).nextItem({ cell: 1, held }))).toEqual([0, 1, -1]);
});

it.each([
  ['left right right right right left', true],
  ['right right right left', false],
  ['left right right right', false],
  ['left right right right right', false],
])('verifies the route "%s" as %s', (route, wins) => {
  expect(verifyRoute(corridor, route.split(' ') as never)).toBe(wins);
});
