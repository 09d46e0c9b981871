import fc from 'fast-check';
import { analyzeMaze, cellsOf, exitsOf, generateMaze, parseMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import {
  distancesFrom,
  fewestMoves,
  fewestWinningMoves,
  keyOf,
  passagesOf,
} from '../support/invariants';
import { editedGrids, forAll, grids, wovenGrids } from './arbitraries';

it('counts a maze with a loop, a spur and a closed room', () => {
  expect(analyzeMaze(parseMaze('S..#.\n.#.##\n....G'))).toEqual({
    cells: 11,
    deadEnds: 1,
    junctions: 1,
    cycles: 1,
    solutionMoves: 6,
    decisions: 2,
    effort: 6,
  });
});

it('counts a single cell', () => {
  expect(analyzeMaze(generateMaze({ seed: 1, size: 1 }))).toEqual({
    cells: 1,
    deadEnds: 0,
    junctions: 0,
    cycles: 0,
    solutionMoves: 0,
    decisions: 0,
    effort: 0,
  });
});

it('agrees with counts taken from the exits, on any grid', () => {
  forAll(fc.oneof(grids, wovenGrids), (grid) => {
    const cells = [...cellsOf(grid)];
    const exits = cells.map((cell) => exitsOf(grid, cell).length);
    const seen = new Set<string>();
    let pieces = 0;
    for (const cell of cells) {
      if (seen.has(keyOf(cell))) continue;
      pieces++;
      for (const key of distancesFrom(grid, cell).keys()) seen.add(key);
    }
    expect(analyzeMaze(grid)).toMatchObject({
      cells: cells.length,
      deadEnds: exits.filter((count) => count === 1).length,
      junctions: exits.filter((count) => count > 2).length,
      cycles: passagesOf(grid).length - cells.length + pieces,
      solutionMoves: fewestMoves(grid),
    });
  });
});

it('finds more effort where a wrong turn leads towards the goal than where it leads away', () => {
  const decoy = analyzeMaze(parseMaze('#.......\n#.#####.\n#S....#G'));
  const spur = analyzeMaze(parseMaze('####.......\n####.#####.\n....S#####G'));
  expect([decoy.solutionMoves, decoy.decisions]).toEqual([spur.solutionMoves, spur.decisions]);
  expect(decoy.effort).toBeGreaterThan(spur.effort! + 2);
});

it('counts the walk that wins, and has no figures for a maze that cannot be won', () => {
  forAll(
    editedGrids,
    (grid) => {
      const { solutionMoves, decisions, effort } = analyzeMaze(grid);
      expect(solutionMoves).toBe(fewestWinningMoves(grid));
      if (solutionMoves === null) expect([decisions, effort]).toEqual([null, null]);
      else expect(effort).toBeGreaterThanOrEqual(solutionMoves);
    },
    100,
  );
});
