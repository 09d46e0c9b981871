import { expect, test } from 'vitest';
import { brokenPromises } from '../core/naive-play';
import { factsOfCode, factsOfGrid, puzzleNamed, PUZZLES } from './compute-puzzles.js';
import { puzzles } from './puzzles.json';

// Add to the record; never change what is in it.

test.each(Object.keys(PUZZLES))('the puzzle "%s" is as it always was, and is sound', (name) => {
  const grid = puzzleNamed(name);
  expect(factsOfGrid(grid)).toEqual(puzzles[name]);
  expect(factsOfCode(puzzles[name].code)).toEqual({ ...puzzles[name], pieces: grid.pieces });
  expect(brokenPromises(grid, PUZZLES[name].rules)).toEqual([]);
});
