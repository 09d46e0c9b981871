'use client';
import { useEffect, useReducer, type ReactElement } from 'react';
import type { SharedLabels } from '../labels.js';
import { isRunning } from '../state/status.js';
import type { GameStatus } from '../state/types.js';
import { Figures } from './Figures.js';

interface TimeProps {
  readonly status: GameStatus;
  readonly elapsedMs: () => number;
  /** With a limit, it counts down. */
  readonly limitMs?: number;
  readonly labels: SharedLabels;
}

/** The clock in the status line. It renders by itself each second, and leaves the board alone. */
export function Time({ status, elapsedMs, limitMs, labels }: TimeProps): ReactElement {
  const [seconds, countSecond] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!isRunning(status)) return;
    const intoSecond = (elapsedMs() + 1000 - ((limitMs ?? 0) % 1000)) % 1000;
    const timer = setTimeout(countSecond, 1000 - intoSecond);
    return () => clearTimeout(timer);
  }, [status, elapsedMs, limitMs, seconds]);
  const shownMs = limitMs
    ? 1000 * Math.ceil(Math.max(0, limitMs - elapsedMs()) / 1000)
    : elapsedMs();
  return <Figures text={labels.time(shownMs)} />;
}
