import { pathToSource, searchFrom } from './search.js';
import type { TracedSolver } from './traced.js';

/** Spreads evenly from the start, and so finds a shortest route. */
export const bfs: TracedSolver = (maze) => {
  const tree = searchFrom(maze, [maze.start]);
  const goals = new Set(maze.goals);
  const found = tree.order.findIndex((cell) => goals.has(cell));
  if (found < 0) return { visits: tree.order, path: null };
  return {
    visits: tree.order.subarray(0, found + 1),
    path: pathToSource(tree, tree.order[found])!.reverse(),
  };
};
