'use client';
import { useSyncExternalStore } from 'react';
import { prefersStillness } from '../../drawing/motion.js';
import { createListeners } from '../listeners.js';

/** The time played. */
export interface Clock {
  readonly read: () => number;
  isRunning(): boolean;
  /** Stops the clock at a time. */
  set(elapsedMs: number): void;
  run(running: boolean): void;
}

export function createClock(startMs: number): Clock {
  let banked = startMs;
  let since: number | null = null;
  const read = (): number => banked + (since === null ? 0 : performance.now() - since);
  return {
    read: () => Math.round(read()),
    isRunning: () => since !== null,
    set(elapsedMs) {
      banked = elapsedMs;
      since = null;
    },
    run(running) {
      banked = read();
      since = running ? performance.now() : null;
    },
  };
}

/** After a stall, a game goes on from where it was rather than rushing to catch up. */
const LONGEST_FRAME_MS = 100;

export interface Ticker {
  /** Starts or stops the frames, by whether `tickMs` now gives a time. */
  sync(): void;
  reset(): void;
  /** How far the present tick has come, from 0 to 1. */
  progress(): number;
  onFrame(listener: () => void): () => void;
}

/** Turns animation frames of any rate into ticks of a fixed one. */
export function createTicker(tickMs: () => number, tick: () => void): Ticker {
  const listeners = createListeners();
  let request: number | null = null;
  let lastFrame: number | null = null;
  let carried = 0;
  let progress = 0;

  function frame(now: number): void {
    request = requestAnimationFrame(frame);
    carried += Math.min(LONGEST_FRAME_MS, now - (lastFrame ?? now));
    lastFrame = now;
    for (let length; (length = tickMs()); tick()) {
      progress = carried / length;
      if (carried < length) break;
      carried -= length;
      progress = 0;
    }
    listeners.call();
  }

  return {
    sync() {
      if (tickMs()) {
        request ??= requestAnimationFrame(frame);
      } else if (request !== null) {
        cancelAnimationFrame(request);
        request = lastFrame = null;
      }
    },
    reset() {
      carried = progress = 0;
    },
    progress: () => progress,
    onFrame: listeners.add,
  };
}

/**
 * How far the present tick has come, from 0 to 1, rendered anew on every frame. Where the visitor
 * prefers reduced motion it is always 1, and things step from cell to cell.
 */
export function useTickProgress(ticker: Ticker): number {
  return useSyncExternalStore(
    ticker.onFrame,
    () => (prefersStillness() ? 1 : ticker.progress()),
    () => 0,
  );
}
