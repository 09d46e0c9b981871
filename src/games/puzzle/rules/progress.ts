import { directionOf, play, restart, type PuzzleState } from './index.js';

interface Progress extends Pick<PuzzleState, 'status' | 'started' | 'shown' | 'undone'> {
  slid: number[];
}

export function save({ status, started, shown, undone, history }: PuzzleState): Progress {
  const slid = [];
  for (let move = history; move; move = move.rest) slid.push(move.tile);
  return {
    status: status === 'solving' ? 'playing' : status,
    started,
    shown,
    undone,
    slid: slid.reverse(),
  };
}

export function load(fresh: PuzzleState, saved: unknown): PuzzleState {
  const { slid, status, started, shown, undone } = saved as Progress;
  let state = restart({ ...fresh, started, shown });
  for (const tile of slid) {
    if (!directionOf(state, tile)) throw new RangeError();
    state = play(state, tile);
  }
  return { ...state, status, undone };
}
