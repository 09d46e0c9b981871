import { slotBetween } from './board.js';
import { refuse } from './error.js';
import { checkCell, mazeOf } from './grid.js';
import type { Cell, Direction, MazeGrid } from './types.js';
import { hasArrived, takeStep, walkerAtStart } from './walk.js';

/** The moves that walk a path, such as the one that `solveMaze` gives. */
export function directionsOf(grid: MazeGrid, path: readonly Cell[]): Direction[] {
  const maze = mazeOf(grid);
  if (!Array.isArray(path)) refuse('path', 'an array of cells', path);
  const directions: Direction[] = [];
  for (let at = 0, from = -1; at < path.length; at++) {
    const to = checkCell(`path[${at}]`, maze, path[at] as Cell);
    if (at) {
      const slot = slotBetween(maze, from, to);
      if (slot < 0) {
        refuse(`path[${at}]`, 'one passage away from the cell before it', path[at]);
      }
      directions.push(maze.lattice.direction(from, slot));
    }
    from = to;
  }
  return directions;
}

/**
 * Whether a route leads from the start, through open passages and unlocked doors only, and ends on
 * a goal with every coin. Anything else is false, malformed input included. It proves a route, not
 * that a person found it.
 */
export function verifyRoute(grid: MazeGrid, route: readonly Direction[]): boolean {
  let maze;
  try {
    maze = mazeOf(grid);
  } catch {
    return false;
  }
  if (!Array.isArray(route)) return false;
  let walker = walkerAtStart(maze);
  for (const direction of route as Direction[]) {
    const next = takeStep(maze, walker, direction);
    if (typeof next === 'string') return false;
    walker = next;
  }
  return hasArrived(maze, walker);
}
