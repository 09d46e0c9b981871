import {
  analyzeMaze,
  generateMaze,
  mazeToSvg,
  solveMaze,
  type MazeGrid,
} from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { FILE_LOOK, pictureOf } from '../../src/core/geometry/picture';
import { mazeOf } from '../../src/core/grid';
import { guideOf, passingGuideOf, workingCopy } from '../../src/core/solvers/guide';
import { walkerAtStart } from '../../src/core/walk';
import { bufferBytesKeptBy, heapBytesKeptBy } from '../support/memory';

const SIZE = 64;
/** What solving one of these mazes takes: 54 searches, of 8 bytes a cell. */
const SEARCHES = 54 * 8 * SIZE ** 2;
const gridsOf = (count: number, size: number): MazeGrid[] =>
  Array.from({ length: count }, (_, seed) => generateMaze({ seed, size, coins: 8, doors: 4 }));

test.each([
  ['solved', (grid) => solveMaze(grid)],
  ['analysed', (grid) => analyzeMaze(grid)],
  ['drawn with their solutions', (grid) => mazeToSvg(grid, { showSolution: true })],
  [
    'guided through, as copies',
    (grid) => guideOf(workingCopy(mazeOf(grid))).movesLeft(walkerAtStart(mazeOf(grid))),
  ],
])('grids that were %s keep the searches of one at most', async (_, use) => {
  const grids = gridsOf(4, SIZE);
  expect(await bufferBytesKeptBy(() => grids.forEach(use))).toBeLessThan(2 * SEARCHES);
  // Used here, so that they were alive when measured.
  expect(grids).toHaveLength(4);
});

test('mazes in use keep their guides, however many there are and whatever else is solved', () => {
  const inUse = gridsOf(10, 8).map((grid) => workingCopy(mazeOf(grid)));
  const guides = inUse.map(guideOf);
  for (const grid of gridsOf(10, 8)) solveMaze(grid);
  inUse.forEach((maze, at) => expect(guideOf(maze)).toBe(guides[at]));
});

test('a grid that is solved twice running is searched once', () => {
  const maze = mazeOf(generateMaze({ seed: 1, coins: 1 }));
  expect(passingGuideOf(maze)).toBe(passingGuideOf(maze));
});

test('the paths of a large maze with bridges take about a byte a character', async () => {
  const grid = generateMaze({ seed: 1, size: 400, weave: 1 });
  let paths = [];
  const kept = await heapBytesKeptBy(() => {
    paths = pictureOf(grid, {}, FILE_LOOK).paths();
  });
  expect(kept).toBeLessThan(1.5 * paths.reduce((length, { d }) => length + d.length, 0));
});
