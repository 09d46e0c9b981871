'use client';
import { useEffect, useReducer, type ReactElement } from 'react';
import type { SharedLabels } from '../labels.js';
import { isRunning } from '../state/status.js';
import type { GameStatus } from '../state/types.js';
import { Figures } from './Figures.js';

interface TimeProps {
  readonly status: GameStatus;
  readonly elapsedMs: () => number;
  readonly labels: SharedLabels;
}

/** The clock in the status line. It renders by itself each second, and leaves the board alone. */
export function Time({ status, elapsedMs, labels }: TimeProps): ReactElement {
  const [seconds, countSecond] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!isRunning(status)) return;
    const timer = setTimeout(countSecond, 1000 - (elapsedMs() % 1000));
    return () => clearTimeout(timer);
  }, [status, elapsedMs, seconds]);
  return <Figures text={labels.time(elapsedMs())} />;
}
