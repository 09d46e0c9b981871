import { dailyOptions, generateMaze, solveTurns } from 'react-maze-kit/core';
import { expect } from 'vitest';
import { geometryOf } from '../../src/core/geometry/index';
import { mazeOf } from '../../src/core/grid';
import { definitionOf } from '../../src/core/play/engine';

/** Three years from a Monday, with a 29 February. */
export const THREE_YEARS = Array.from({ length: 1099 }, (_, at) =>
  new Date(Date.UTC(2026, 11, 28 + at)).toISOString().slice(0, 10),
);

/** Checks what is promised of every default maze, and returns its fewest turns. */
export function checkDay(day, name) {
  const options = dailyOptions(day, { name });
  const grid = generateMaze(options);
  const { length } = solveTurns(grid);
  expect(length, day).toBeLessThanOrEqual(120);
  // On a phone 320 px wide, that leaves a cell 24 px.
  const { width, height } = geometryOf(mazeOf(grid).lattice);
  expect(Math.max(width, height), day).toBeLessThanOrEqual(13);
  expect(options.rules?.filter((rule) => definitionOf(rule).mayTrap) ?? [], day).toEqual([]);
  return length;
}
