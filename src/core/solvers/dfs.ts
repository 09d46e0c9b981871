import { cellThrough, openSlots } from '../board.js';
import type { TracedSolver } from './traced.js';

/** Follows each passage to its end before it tries another. With loops, its route may be long. */
export const dfs: TracedSolver = (maze) => {
  const seen = new Uint8Array(maze.cells.length);
  const visits = [maze.start];
  const path = [maze.start];
  seen[maze.start] = 1;
  while (path.length) {
    const cell = path.at(-1)!;
    if (maze.goals.includes(cell)) return { visits, path };
    const next = openSlots(maze, cell)
      .map((slot) => cellThrough(maze, cell, slot))
      .find((other) => !seen[other]);
    if (next === undefined) {
      path.pop();
    } else {
      seen[next] = 1;
      path.push(next);
      visits.push(next);
    }
  }
  return { visits, path: null };
};
