'use client';
import { useCallback, useSyncExternalStore, type ReactElement } from 'react';
import type { SharedLabels } from '../labels.js';
import { isOver, isRunning } from '../state/status.js';
import type { GameStatus } from '../state/types.js';
import { Figures } from './Figures.js';

interface TimeProps {
  readonly status: GameStatus;
  readonly elapsedMs: () => number;
  /** With a limit, it counts down. */
  readonly limitMs?: number;
  readonly labels: SharedLabels;
}

/** The clock in the stats. It renders by itself each second, and leaves the board alone. */
export function Time({ status, elapsedMs, limitMs = 0, labels }: TimeProps): ReactElement {
  const onEachSecond = useCallback(
    (listener: () => void) => {
      let timer: ReturnType<typeof setTimeout>;
      function wait(): void {
        const intoSecond = (elapsedMs() + 1000 - (limitMs % 1000)) % 1000;
        timer = setTimeout(() => {
          wait();
          listener();
        }, 1000 - intoSecond);
      }
      if (isRunning(status)) wait();
      return () => clearTimeout(timer);
    },
    [status, elapsedMs, limitMs],
  );
  // Read as an outside store, since React Compiler takes a plain call for a constant.
  function read(): number {
    if (limitMs) return 1000 * Math.ceil(Math.max(0, limitMs - elapsedMs()) / 1000);
    return isOver(status) ? elapsedMs() : 1000 * Math.floor(elapsedMs() / 1000);
  }
  return <Figures text={labels.time(useSyncExternalStore(onEachSecond, read, read))} />;
}
