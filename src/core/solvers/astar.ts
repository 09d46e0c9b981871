import { cellThrough, hasBridges, openSlots } from '../board.js';
import type { Cell, Shape } from '../types.js';
import { pathToSource } from './search.js';
import type { TracedSolver } from './traced.js';

/** A bound that the moves between two cells cannot beat, and that one move changes by at most one. */
function fewestMoves(shape: Shape, a: Cell, b: Cell): number {
  const down = Math.abs(a.y - b.y);
  if (shape === 'circle') return down;
  if (shape !== 'hex') return down + Math.abs(a.x - b.x);
  const halfSteps = Math.abs(2 * (a.x - b.x) + (a.y & 1) - (b.y & 1));
  return down + Math.max(0, (halfSteps - down) / 2);
}

/** Tries first the cells that promise the shortest route, and so finds one. */
export const astar: TracedSolver = (maze) => {
  const { shape, count, cellAt } = maze.lattice;
  const goals = maze.goals.map(cellAt);
  // A move under a bridge covers two cells.
  const stride = hasBridges(maze) ? 2 : 1;
  const estimate = (cell: number): number =>
    Math.ceil(
      goals.reduce(
        (least, goal) => Math.min(least, fewestMoves(shape, cellAt(cell), goal)),
        count,
      ) / stride,
    );
  const tree = { parents: new Int32Array(count), depths: new Int32Array(count) };
  const done = new Uint8Array(count);
  const visits: number[] = [];
  // Promised lengths are whole numbers that never fall, so a list for each stands in for a heap.
  const waiting: (number[] | undefined)[] = [[maze.start]];
  const floor = estimate(maze.start) + 1;
  tree.depths[maze.start] = 1;
  for (const cells of waiting) {
    while (cells?.length) {
      const cell = cells.pop()!;
      if (done[cell]) continue;
      done[cell] = 1;
      visits.push(cell);
      if (maze.goals.includes(cell)) return { visits, path: pathToSource(tree, cell)!.reverse() };
      for (const slot of openSlots(maze, cell)) {
        const other = cellThrough(maze, cell, slot);
        const depth = tree.depths[cell] + 1;
        if (tree.depths[other] && tree.depths[other] <= depth) continue;
        tree.depths[other] = depth;
        tree.parents[other] = cell;
        const promised = depth + estimate(other) - floor;
        waiting[promised] ??= [];
        waiting[promised].push(other);
      }
    }
  }
  return { visits, path: null };
};
