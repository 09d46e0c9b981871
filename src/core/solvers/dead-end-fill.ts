import { cellThrough, closePassage, openSlots, passageCount } from '../board.js';
import { shortestPath } from './solve.js';
import type { TracedSolver } from './traced.js';

/** Fills dead ends until none is left. What stays is the route, and any loops: a search picks among those. */
export const deadEndFill: TracedSolver = (maze) => {
  const rest = { ...maze, cells: maze.cells.slice() };
  const ends = new Set([maze.start, ...maze.goals]);
  const isDeadEnd = (cell: number): boolean => passageCount(rest, cell) === 1 && !ends.has(cell);
  const visits: number[] = [];
  for (let cell = 0; cell < rest.cells.length; cell++) if (isDeadEnd(cell)) visits.push(cell);
  for (const cell of visits) {
    for (const slot of openSlots(rest, cell)) {
      const other = cellThrough(rest, cell, slot);
      closePassage(rest, cell, other);
      if (isDeadEnd(other)) visits.push(other);
    }
  }
  return { visits, path: shortestPath(rest, maze.start, maze.goals) };
};
