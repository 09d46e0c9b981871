import { checkObject } from '../checks.js';
import { checkCell, mazeOf, type Maze } from '../grid.js';
import type { Lattice } from '../shapes/lattice.js';
import type { Cell, MazeGrid } from '../types.js';
import { walkerAt } from '../walk.js';
import { passingGuideOf, winningWalk } from './guide.js';
import { onlyPath } from './only-path.js';
import { pathToSource, searchFrom } from './search.js';

/** The ends of the path that `solveMaze` looks for. */
export interface SolveOptions {
  /** The walk begins here, with empty hands. Default: the start. */
  from?: Cell;
  /** The walk ends here, minding doors but not coins. Default: a goal. */
  to?: Cell;
}

/** By the walls alone: it knows nothing of items and doors. */
export function shortestPath(
  maze: Maze,
  from: number,
  goals: readonly number[],
): Int32Array | null {
  const { offsets } = maze.lattice;
  return maze.perfect && offsets
    ? onlyPath(maze.cells, offsets, from, goals[0])
    : pathToSource(searchFrom(maze, goals, from), from);
}

/** A shortest winning walk with empty hands. It is safe to ask about any number of mazes that live on. */
export const solutionOf = (maze: Maze, from = maze.start): Int32Array | null =>
  maze.items?.length
    ? winningWalk(maze, walkerAt(maze, from), passingGuideOf(maze))
    : shortestPath(maze, from, maze.goals);

export function cellsAlong({ cellAt }: Lattice, path: Int32Array): Cell[] {
  const cells = new Array<Cell>(path.length);
  for (let at = 0; at < path.length; at++) cells[at] = cellAt(path[at]);
  return cells;
}

/**
 * A shortest winning walk, with both ends included, or null if there is none. Where there are coins
 * or keys to fetch, it may visit a cell twice.
 */
export function solveMaze(grid: MazeGrid, options: SolveOptions = {}): Cell[] | null {
  const maze = mazeOf(grid);
  checkObject('options', options);
  const { from, to } = options;
  const first = from == null ? maze.start : checkCell('from', maze, from);
  const keys = maze.items?.filter(({ kind }) => kind === 'key');
  const task = to == null ? maze : { ...maze, goals: [checkCell('to', maze, to)], items: keys };
  const path = solutionOf(task, first);
  return path && cellsAlong(maze.lattice, path);
}
