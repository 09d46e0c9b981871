import fc from 'fast-check';
import {
  cellsOf,
  exitsOf,
  generateMaze,
  parseMaze,
  solveMaze,
  type Cell,
  type MazeGrid,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { mazeOf } from '../../src/core/grid';
import { SOLVERS, type Solver } from '../../src/core/solvers';
import { fewestMoves, keyOf, SHAPES } from '../support/invariants';
import { blockGrids, forAll, generatedGrids, grids, mazeOptions, walledGrids } from './arbitraries';

function expectWalk(grid: MazeGrid, path: Cell[], from = grid.start, goals = grid.goals): void {
  expect(path[0]).toEqual(from);
  expect(goals).toContainEqual(path.at(-1));
  const throughWalls = path
    .slice(1)
    .filter((cell, at) => !exitsOf(grid, path[at]).some(({ to }) => keyOf(to) === keyOf(cell)));
  expect(throughWalls).toEqual([]);
}

function expectShortest(
  grid: MazeGrid,
  path: Cell[] | null,
  from = grid.start,
  goals = grid.goals,
): void {
  expect(path && path.length - 1).toBe(fewestMoves(grid, from, goals));
  if (path) expectWalk(grid, path, from, goals);
}

describe('solveMaze', () => {
  it.each([
    ['generated mazes, with and without loops', generatedGrids],
    ['blocks with several goals', blockGrids],
    ['random walls with several goals', walledGrids],
  ])('finds a shortest path in %s', (_, inputs) => {
    forAll(inputs, (grid) => expectShortest(grid, solveMaze(grid)), 300);
  });

  it('finds a shortest path between any two cells', () => {
    forAll(
      fc.tuple(grids, fc.nat(), fc.nat()),
      ([grid, ...picks]) => {
        const cells = [...cellsOf(grid)];
        const [from, to] = picks.map((pick) => cells[pick % cells.length]);
        expectShortest(grid, solveMaze(grid, { from, to }), from, [to]);
        expectShortest(grid, solveMaze(grid, { from }), from);
        expectShortest(grid, solveMaze(grid, { to }), grid.start, [to]);
      },
      300,
    );
  });

  it.each(SHAPES)('finds a shortest path in a large %s maze with loops', (shape) => {
    const grid = generateMaze({ seed: 1, shape, size: 60, loops: 0.5 });
    expectShortest(grid, solveMaze(grid));
  });

  it('goes to the nearest goal, not the first', () => {
    expect(solveMaze(parseMaze('G..S.G'))?.map(keyOf)).toEqual(['3,0', '4,0', '5,0']);
  });

  it('gives null when there is no route', () => {
    expect(solveMaze(parseMaze('S.#.G'))).toBeNull();
  });

  it('gives one cell when the start is the goal', () => {
    expect(solveMaze(generateMaze({ seed: 1, size: 1 }))).toEqual([{ x: 0, y: 0 }]);
  });
});

describe('the solvers of the lab', () => {
  function run(solver: Solver, grid: MazeGrid): Cell[] | null {
    const maze = mazeOf(grid);
    const before = maze.cells.join();
    const { path, visits } = SOLVERS[solver](maze);
    expect(maze.cells.join()).toBe(before);
    expect(visits.length).toBeLessThanOrEqual(6 * maze.cells.length);
    return path && Array.from(path, maze.lattice.cellAt);
  }

  it.each(['bfs', 'astar', 'dead-end-fill'] as const)(
    '%s finds a shortest route, or that there is none',
    (solver) => {
      forAll(grids, (grid) => expectShortest(grid, run(solver, grid)), 200);
    },
  );

  it('dfs finds a route whenever there is one', () => {
    forAll(grids, (grid) => {
      const path = run('dfs', grid);
      expect(path === null).toBe(fewestMoves(grid) === null);
      if (path) expectWalk(grid, path);
    });
  });

  it('wall-follower solves every perfect maze', () => {
    forAll(mazeOptions, (options) => {
      const grid = generateMaze({ ...options, loops: 0 });
      expectShortest(grid, run('wall-follower', grid));
    });
  });

  it('wall-follower ends on any grid, with a legal route or none', () => {
    forAll(
      grids,
      (grid) => {
        const path = run('wall-follower', grid);
        if (path) expectWalk(grid, path);
      },
      200,
    );
  });

  it('wall-follower gives up on a goal that its wall never touches', () => {
    expect(run('wall-follower', parseMaze('S....\n.....\n..G..\n.....\n.....'))).toBeNull();
  });
});
