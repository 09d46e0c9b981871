import type { MazeState } from './state.js';
import type { MazeAction } from './step.js';

/** The player is warned ten seconds before the end, or when a third of the time is left. */
export const warningMsOf = (timeLimitMs: number): number => Math.min(10_000, timeLimitMs / 3);

export function alarmOf({
  timeLimitMs,
  warned,
}: MazeState): { atMs: number; action: MazeAction } | undefined {
  if (!timeLimitMs) return;
  return warned
    ? { atMs: timeLimitMs, action: { type: 'lose', cause: 'time' } }
    : { atMs: timeLimitMs - warningMsOf(timeLimitMs), action: { type: 'warn' } };
}
