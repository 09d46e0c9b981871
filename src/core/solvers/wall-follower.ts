import { cellThrough, isOpen, slotBetween } from '../board.js';
import type { TracedSolver } from './traced.js';

/**
 * Keeps its left hand on the wall. It solves every perfect maze. With loops, its wall may never
 * touch the goal: it then gives up after one full round, though a route exists.
 */
export const wallFollower: TracedSolver = (maze) => {
  const { lattice } = maze;
  const visits = [maze.start];
  const taken = new Uint8Array(lattice.count);
  const lastExit = new Int32Array(lattice.count);
  let cell = maze.start;
  let slot = lattice.slots - 1;
  while (!maze.goals.includes(cell)) {
    if (!maze.cells[cell]) return { visits, path: null };
    do slot = (slot + 1) % lattice.slots;
    while (!isOpen(maze, cell, slot));
    if (taken[cell] & (1 << slot)) return { visits, path: null };
    taken[cell] |= 1 << slot;
    const next = cellThrough(maze, cell, slot);
    lastExit[cell] = next;
    slot = slotBetween(maze, next, cell);
    visits.push(next);
    cell = next;
  }
  // Leaving each cell the way that the walk last left it cuts out every detour.
  const path = [maze.start];
  while (path.at(-1) !== cell) path.push(lastExit[path.at(-1)!]);
  return { visits, path };
};
