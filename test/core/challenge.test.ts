import { analyzeMaze, generateMaze, type MazeOptions } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { faultsOf, passagesOf, refusalOf } from '../support/invariants';
import { forAll, mazeOptions } from './arbitraries';
import { simulatedMoves, wrongOrderShare } from './simulated-player.js';

it('never gives less effort for a higher challenge, on any shape', () => {
  forAll(
    mazeOptions,
    (options) => {
      const grids = [0, 0.3, 0.5, 1].map((challenge) => generateMaze({ ...options, challenge }));
      const efforts = grids.map((grid) => analyzeMaze(grid).effort!);
      expect(efforts).toEqual([...efforts].sort((a, b) => a - b));
      expect(faultsOf(grids[0], options.loops ? 'connected' : 'perfect')).toEqual([]);
    },
    30,
  );
});

it('orders mazes for a player that the generator does not use', () => {
  const [easy, middling, hard] = [0, 0.5, 1].map((challenge) =>
    Array.from({ length: 30 }, (_, seed) => simulatedMoves(generateMaze({ seed, challenge }))),
  );
  expect(wrongOrderShare(easy, middling)).toBeLessThan(0.07);
  expect(wrongOrderShare(middling, hard)).toBeLessThan(0.07);
});

it('takes 0 as the easiest, not as left out', () => {
  const effortAt = (challenge?: number) => analyzeMaze(generateMaze({ seed: 1, challenge })).effort;
  expect(effortAt(0)).toBeLessThan(effortAt()!);
});

it('ranks by walls alone, so coins and doors change none', () => {
  const options = { seed: 1, size: 12, challenge: 1 };
  expect(passagesOf(generateMaze({ ...options, coins: 3, doors: 2 }))).toEqual(
    passagesOf(generateMaze(options)),
  );
});

it.each<[Partial<MazeOptions>, string]>([
  [{ challenge: 2 }, 'challenge must be a number from 0 to 1; got 2.'],
  [{ challenge: NaN }, 'challenge must be a number from 0 to 1; got NaN.'],
  [{ challenge: 0, size: 129 }, 'at most 16384 cells in all with a challenge; got 16641.'],
])('refuses %j', (options, message) => {
  expect(refusalOf(() => generateMaze({ seed: 1, ...options })).message).toContain(message);
});
