import type { Attempt, MazeState, TurnTime } from './state.js';
import type { MazeAction, MazeEvent } from './step.js';

/** Nobody may see the maze yet. */
export const isCovered = ({ attempt, status }: MazeState): boolean =>
  !!attempt && status === 'ready';

/** From here on, its clock never stops. */
export const hasStarted = (state: MazeState): boolean => !!state.attempt && !isCovered(state);

const withTime = (earlier: TurnTime | null, atMs: number): TurnTime => ({ atMs, earlier });

/** The same state in an attempt that began on a date, and has made its turns at these times. */
export const inAttempt = (
  state: MazeState,
  startedAt: number,
  timesMs: readonly number[],
): MazeState => ({
  ...state,
  attempt: { startedAt, times: timesMs.reduce(withTime, null) },
});

export function timesOf({ times }: Attempt): number[] {
  const timesMs = [];
  for (let time = times; time; time = time.earlier) timesMs.push(time.atMs);
  return timesMs.reverse();
}

/** A contest's step: nothing before Start, no help after it, and otherwise `plainStep` with its time noted. */
export function stepInContest(
  state: MazeState,
  action: MazeAction,
  emit: (event: MazeEvent) => void,
  atMs: number,
  plainStep: () => MazeState,
): MazeState {
  if (isCovered(state) && action.type === 'start') {
    emit({ type: 'started' });
    return inAttempt({ ...state, status: 'playing' }, action.date, []);
  }
  if (isCovered(state) ? action.type !== 'lose' : ['hint', 'solve'].includes(action.type))
    return state;
  // The limit may pass in the middle of a run, before its alarm is heard.
  if (atMs >= (state.timeLimitMs ?? Infinity) && ['move', 'wait'].includes(action.type))
    return state;
  const next = plainStep();
  if (next.step.moves === state.step.moves) return next;
  const { startedAt, times } = state.attempt!;
  return { ...next, attempt: { startedAt, times: withTime(times, atMs) } };
}
