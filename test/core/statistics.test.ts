import { analyzeMaze, generateMaze, type Algorithm } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { passagesOf } from '../support/invariants';

const deadEnds = (algorithm: Algorithm, size: number, seed: number): number =>
  analyzeMaze(generateMaze({ algorithm, size, seed })).deadEnds;

it.each([
  ['wilson', 116],
  ['aldous-broder', 116],
  ['sidewinder', 109],
  ['binary-tree', 101],
  ['backtracker', 42],
  ['hunt-and-kill', 40],
] as const)('%s leaves %i dead ends on 20 x 20, within 2, over 200 seeds', (algorithm, known) => {
  let sum = 0;
  for (let seed = 0; seed < 200; seed++) sum += deadEnds(algorithm, 20, seed);
  expect(Math.abs(sum / 200 - known)).toBeLessThanOrEqual(2);
});

it.each([
  ['binary-tree', 24, 26],
  ['eller', 27, 30.5],
  ['kruskal', 29.6, 31.6],
  ['prim', 31, 37],
] as const)('%s makes %d to %d percent of 300 x 300 cells dead ends', (algorithm, least, most) => {
  const percent = deadEnds(algorithm, 300, 0) / 900;
  expect(percent).toBeGreaterThanOrEqual(least);
  expect(percent).toBeLessThanOrEqual(most);
});

const TREES = 192;
const EXPECTED = 50;
/** With 191 degrees of freedom, a fair generator exceeds this once in a thousand times. */
const CRITICAL = 257.1;

function sample(algorithm: Algorithm): { kinds: number; chiSquare: number } {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < TREES * EXPECTED; seed++) {
    const maze = passagesOf(generateMaze({ algorithm, size: 3, seed })).join();
    counts.set(maze, (counts.get(maze) ?? 0) + 1);
  }
  let chiSquare = (TREES - counts.size) * EXPECTED;
  for (const count of counts.values()) chiSquare += (count - EXPECTED) ** 2 / EXPECTED;
  return { kinds: counts.size, chiSquare };
}

it.each(['wilson', 'aldous-broder'] as const)(
  '%s gives all 192 mazes of 3 x 3 equally often',
  (algorithm) => {
    const { kinds, chiSquare } = sample(algorithm);
    expect(kinds).toBe(TREES);
    expect(chiSquare).toBeLessThan(CRITICAL);
  },
);

it('prim, which is biased, fails the same chi-square test', () => {
  expect(sample('prim').chiSquare).toBeGreaterThan(CRITICAL);
});
