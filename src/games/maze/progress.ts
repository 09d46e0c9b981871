import { exists } from '../../core/board.js';
import { DIRECTIONS } from '../../core/direction.js';
import { hasArrived } from '../../core/walk.js';
import type { Progress } from '../../shell/storage/progress.js';
import { afterStep, stepsOf, withVisit, type MazeState, type Visit } from './rules/state.js';

export function progressOf(state: MazeState): Progress {
  const { status, cause, shown, undone, heading } = state;
  const steps = stepsOf(state);
  const explored = new Set<number>();
  // Without Undo, every cell visited is on the route.
  if (state.visits.count > steps.length) {
    for (let visit: Visit | null = state.visits; visit; visit = visit.earlier)
      explored.add(visit.cell);
    for (const { cell } of steps) explored.delete(cell);
  }
  return {
    status: status === 'solving' ? 'playing' : status === 'lost' ? `lost-${cause!}` : status,
    heading: DIRECTIONS.indexOf(heading!),
    shown,
    undone,
    moves: steps.slice(1).map(({ direction }) => DIRECTIONS.indexOf(direction!)),
    explored: [...explored],
  };
}

export function replay(
  fresh: MazeState,
  { moves, explored, status, shown, undone, heading }: Progress,
): MazeState | null {
  const { maze } = fresh;
  let state = fresh;
  for (const heading of moves) {
    const moved = afterStep(state, DIRECTIONS[heading]);
    if (typeof moved === 'string') return null;
    state = moved;
  }
  const isSound =
    status !== 'unshuffled' &&
    (status === 'won' ? hasArrived(maze, state.step) : fresh.status === 'ready') &&
    (status !== 'ready' || !moves.length) &&
    explored.every((cell) => cell < maze.lattice.count && exists(maze, cell));
  if (!isSound) return null;
  return {
    ...state,
    ...(status === 'lost-host' || status === 'lost-time'
      ? { status: 'lost', cause: status === 'lost-time' ? 'time' : 'host' }
      : { status }),
    visits: explored.reduce(withVisit, state.visits),
    heading: DIRECTIONS[heading!] ?? state.heading,
    shown,
    undone,
  };
}
