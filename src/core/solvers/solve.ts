import { directionBetween } from '../board.js';
import { checkObject } from '../checks.js';
import { refuse } from '../error.js';
import { checkCell, mazeOf, type Maze } from '../grid.js';
import type { Lattice } from '../shapes/lattice.js';
import type { Cell, MazeGrid, Turn } from '../types.js';
import { walkerAtStart } from '../walk.js';
import { passingGuideOf, winningTurns, winningWalk } from './guide.js';
import { onlyPath } from './only-path.js';
import { pathToSource, searchFrom } from './search.js';

/** The ends of the path that `solveMaze` looks for. */
export interface SolveOptions {
  /** The walk begins here, with empty hands and any rules as they start. Default: the start. */
  from?: Cell;
  /** The walk ends here, minding doors but not coins. A grid with rules refuses it. Default: a goal. */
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
  maze.items?.length || maze.rules
    ? winningWalk(maze, walkerAtStart(maze, from), passingGuideOf(maze))
    : shortestPath(maze, from, maze.goals);

export function cellsAlong({ cellAt }: Lattice, path: Int32Array): Cell[] {
  const cells = new Array<Cell>(path.length);
  for (let at = 0; at < path.length; at++) cells[at] = cellAt(path[at]);
  return cells;
}

/**
 * A shortest winning walk, with both ends included, or null if there is none. Where there are coins
 * or keys to fetch, it may visit a cell twice. With rules it is every cell that `solveTurns` passes.
 */
export function solveMaze(grid: MazeGrid, options: SolveOptions = {}): Cell[] | null {
  const maze = mazeOf(grid);
  checkObject('options', options);
  const { from, to } = options;
  if (maze.rules && to != null) refuse('to', 'left out for a grid with rules', to);
  const first = from == null ? maze.start : checkCell('from', maze, from);
  const keys = maze.items?.filter(({ kind }) => kind === 'key');
  const task = to == null ? maze : { ...maze, goals: [checkCell('to', maze, to)], items: keys };
  const path = solutionOf(task, first);
  return path && cellsAlong(maze.lattice, path);
}

/** The fewest turns that win, or null if none do. Throws `too-slow` if the rules have too many states to search. */
export function solveTurns(grid: MazeGrid): Turn[] | null {
  const maze = mazeOf(grid);
  if (maze.rules) {
    const played = winningTurns(maze, walkerAtStart(maze), passingGuideOf(maze));
    return played && played.map(({ turn }) => turn);
  }
  const path = solutionOf(maze);
  return path && Array.from(path.subarray(1), (to, at) => directionBetween(maze, path[at], to));
}
