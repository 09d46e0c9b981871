import {
  cellsOf,
  directionsOf,
  exitsOf,
  generateMaze,
  solveMaze,
  verifyRoute,
  type MazeGrid,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { hasBridges } from '../../src/core/board';
import { mazeOf } from '../../src/core/grid';
import { SOLVERS } from '../../src/core/solvers/index';
import { createReplay, snapshotAt } from '../../src/lab/replay';
import {
  ALGORITHMS,
  cellPassedUnder,
  faultsOf,
  fewestMoves,
  keyOf,
  refusalOf,
} from '../support/invariants';
import { forAll, wovenGrids, wovenOptions } from './arbitraries';

const bridgesOf = (grid: MazeGrid): Set<string> =>
  new Set(
    [...cellsOf(grid)]
      .flatMap((cell) =>
        exitsOf(grid, cell).flatMap(({ to }) => cellPassedUnder(grid, cell, to) ?? []),
      )
      .map(keyOf),
  );

it('stays perfect without loops, and keeps the start and the goal off bridges', () => {
  forAll(wovenOptions, (options) => {
    const grid = generateMaze(options);
    const bridges = bridgesOf(grid);
    expect(faultsOf(grid, options.loops ? 'connected' : 'perfect')).toEqual([]);
    expect([grid.start, ...grid.goals].filter((end) => bridges.has(keyOf(end)))).toEqual([]);
    expect(hasBridges(mazeOf(grid))).toBe(bridges.size > 0);
  });
});

it.each(ALGORITHMS)('gives %s more bridges for a higher weave', (algorithm) => {
  const [few, many] = [0.2, 1].map(
    (weave) => bridgesOf(generateMaze({ seed: 1, algorithm, weave })).size,
  );
  expect(few).toBeGreaterThan(0);
  expect(many).toBeGreaterThan(few);
});

it('is solved by every solver, going under a bridge in one move', () => {
  forAll(wovenGrids, (grid) => {
    const maze = mazeOf(grid);
    expect(solveMaze(grid)!.length - 1).toBe(fewestMoves(grid));
    for (const [name, solver] of Object.entries(SOLVERS)) {
      const { path } = solver(maze);
      if (name === 'wall-follower' && faultsOf(grid, 'perfect').length) continue;
      const route = directionsOf(grid, Array.from(path!, maze.lattice.cellAt));
      expect(verifyRoute(grid, route)).toBe(true);
      if (name !== 'dfs') expect(route).toHaveLength(fewestMoves(grid)!);
    }
  });
});

it('lets no path climb from beneath a bridge on to it', () => {
  const grid = generateMaze({ seed: 1, weave: 1 });
  for (const cell of cellsOf(grid)) {
    for (const { to } of exitsOf(grid, cell)) {
      const bridge = cellPassedUnder(grid, cell, to);
      if (bridge) expect(() => directionsOf(grid, [cell, bridge])).toThrow('one passage away');
    }
  }
});

it('is replayed by the lab from standing walls to the same maze, with every new option', () => {
  const options = { seed: 1, size: 12, weave: 1, loops: 0.5, challenge: 1, coins: 2, doors: 2 };
  const replay = createReplay(options, 'bfs');
  let scene = snapshotAt(replay, 0);
  expect(scene.board.cells.some(Boolean)).toBe(false);
  for (let place = 1; place <= replay.carvingSteps; place++)
    scene = snapshotAt(replay, place, scene);
  expect(scene.board.cells).toEqual(mazeOf(generateMaze(options)).cells);
});

it('refuses other shapes, and a share out of range', () => {
  expect(refusalOf(() => generateMaze({ seed: 1, shape: 'hex', weave: 0.1 })).message).toBe(
    'shape must be "square" when there is a weave; got "hex".',
  );
  expect(refusalOf(() => generateMaze({ seed: 1, weave: -1 })).message).toContain('from 0 to 1');
});
