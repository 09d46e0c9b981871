import type { Maze } from '../../../core/grid.js';
import { searchFrom, type SearchTree } from '../../../core/solvers/search.js';

const trees = new WeakMap<Maze, SearchTree>();

/** One search from the goals serves every hint and route on a board. It is made on first need. */
export function treeOf(maze: Maze): SearchTree {
  if (!trees.has(maze)) trees.set(maze, searchFrom(maze, maze.goals));
  return trees.get(maze)!;
}
