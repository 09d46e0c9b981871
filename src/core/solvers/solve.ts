import { checkObject } from '../checks.js';
import { checkCell, mazeOf, type Maze } from '../grid.js';
import type { Lattice } from '../shapes/lattice.js';
import type { Cell, MazeGrid } from '../types.js';
import { onlyPath } from './only-path.js';
import { pathToSource, searchFrom } from './search.js';

/** The ends of the path that `solveMaze` looks for. */
export interface SolveOptions {
  /** Default: the start. */
  from?: Cell;
  /** Default: the nearest goal. */
  to?: Cell;
}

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

export function cellsAlong({ cellAt }: Lattice, path: Int32Array): Cell[] {
  const cells = new Array<Cell>(path.length);
  for (let at = 0; at < path.length; at++) cells[at] = cellAt(path[at]);
  return cells;
}

/** A shortest path, with both ends included, or null if there is none. */
export function solveMaze(grid: MazeGrid, options: SolveOptions = {}): Cell[] | null {
  const maze = mazeOf(grid);
  checkObject('options', options);
  const { from, to } = options;
  const path = shortestPath(
    maze,
    from == null ? maze.start : checkCell('from', maze, from),
    to == null ? maze.goals : [checkCell('to', maze, to)],
  );
  return path && cellsAlong(maze.lattice, path);
}
