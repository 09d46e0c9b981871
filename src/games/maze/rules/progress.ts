import { DIRECTIONS } from '../../../core/direction.js';
import { afterStep, routeOf, stepsOf, withVisit, type MazeState, type Visit } from './state.js';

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
  const explored = new Set<number>();
  for (let visit: Visit | null = state.visits; visit; visit = visit.earlier)
    explored.add(visit.cell);
  for (const { cell } of stepsOf(state)) explored.delete(cell);
  return {
    route: routeOf(state)
      .map((direction) => DIRECTIONS.indexOf(direction))
      .join(''),
    explored: [...explored],
    status: status === 'solving' ? 'playing' : status,
    shown,
    undone,
  };
}

/** Walks the saved route again, and throws if a wall is in its way. */
export function load(fresh: MazeState, saved: unknown): MazeState {
  const { route, explored, status, shown, undone } = saved as Progress;
  let state = fresh;
  for (const heading of route) {
    const moved = afterStep(state, DIRECTIONS[+heading]);
    if (typeof moved === 'string') throw new RangeError();
    state = moved;
  }
  return { ...state, visits: explored.reduce(withVisit, state.visits), status, shown, undone };
}
