import { slotBetween } from './board.js';
import { MazeError, refuse } from './error.js';
import { checkCell, mazeOf, type Maze } from './grid.js';
import { playTurns } from './play/turn.js';
import type { Cell, Direction, MazeGrid, Turn } from './types.js';
import { hasArrived, walkerAtStart, type Walker } from './walk.js';

/** The moves that walk a path, such as the one that `solveMaze` gives. For a grid with rules, use `solveTurns`. */
export function directionsOf(grid: MazeGrid, path: readonly Cell[]): Direction[] {
  const maze = mazeOf(grid);
  if (maze.rules) {
    const cause = 'With rules, a path does not tell which turns were made. Use solveTurns.';
    throw new MazeError('invalid-option', cause);
  }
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

/** Where some turns lead from the start, unless one of them is blocked. */
export function walkerAfter(maze: Maze, turns: readonly Turn[]): Walker | undefined {
  let walker = walkerAtStart(maze);
  let turnsMade = 0;
  for ({ walker } of playTurns(maze, walker, turns)) turnsMade++;
  return turnsMade === turns.length ? walker : undefined;
}

/**
 * Whether a route leads from the start, through open passages and unlocked doors only, and ends on
 * a goal with every coin, under the grid's rules. Anything else is false, malformed input included;
 * only a rule that fails makes it throw. It proves a route, not that a person found it.
 */
export function verifyRoute(grid: MazeGrid, route: readonly Turn[]): boolean {
  let maze;
  try {
    maze = mazeOf(grid);
  } catch {
    return false;
  }
  if (!Array.isArray(route)) return false;
  const walker = walkerAfter(maze, route as Turn[]);
  return !!walker && hasArrived(maze, walker);
}
