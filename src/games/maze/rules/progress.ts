import { exists, follow } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import { cellsWalked, enter, routeOf, visit, type MazeState } from './index.js';

interface Progress {
  /** A digit for each move: its heading in eighths of a turn. */
  route: string;
  /** Cells stood on that the route no longer holds, for the fog. */
  explored: number[];
  status: 'ready' | 'playing' | 'won';
  shown: boolean;
  undone: boolean;
}

export function save(state: MazeState): Progress {
  const { status, shown, undone } = state;
  const walked = new Set(cellsWalked(state.step));
  return {
    route: routeOf(state)
      .map((direction) => DIRECTIONS.indexOf(direction))
      .join(''),
    explored: state.visited.list.filter((cell) => !walked.has(cell)),
    status: status === 'solving' ? 'playing' : status,
    shown,
    undone,
  };
}

/** Walks the saved route again, and throws if a wall is in its way. */
export function load(fresh: MazeState, saved: unknown): MazeState {
  const { route, explored, status, shown, undone } = saved as Progress;
  let { step } = fresh;
  for (const heading of route) {
    const cell = follow(fresh.maze, step.cell, DIRECTIONS[+heading]);
    if (!exists(fresh.maze, cell)) throw new RangeError();
    step = enter(fresh, step, cell);
  }
  for (const cell of explored) visit(fresh, cell);
  return { ...fresh, step, status, shown, undone };
}
