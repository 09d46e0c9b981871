import type { Progress } from '../../shell/storage/progress.js';
import { directionOf, play, restart, type PuzzleState } from './rules/index.js';

export function progressOf({ status, started, shown, undone, history }: PuzzleState): Progress {
  const slid = [];
  for (let move = history; move; move = move.rest) slid.push(move.tile);
  return {
    status: !started ? 'unshuffled' : status === 'solving' ? 'playing' : status,
    shown,
    undone,
    moves: slid.reverse(),
    explored: [],
  };
}

export function replay(
  fresh: PuzzleState,
  { moves, status, shown, undone }: Progress,
): PuzzleState | null {
  let state = restart({ ...fresh, started: status !== 'unshuffled', shown });
  for (const tile of moves) {
    if (state.status === 'won' || !state.tiles.includes(tile) || !directionOf(state, tile))
      return null;
    state = play(state, tile);
  }
  // A game that is under way may have no moves: before the first, or after Undo.
  if (status === 'playing' && state.status === 'ready') state = { ...state, status };
  return state.status === (status === 'unshuffled' ? 'ready' : status)
    ? { ...state, undone }
    : null;
}
