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
  /** With `countsSleep`, it also counts the time for which the device is asleep. */
  run(running: boolean, countsSleep?: boolean): void;
}

/** A smaller difference between the browser's two clocks is rounding. */
export const CLOCK_SLACK_MS = 1000;

export function createClock(startMs: number): Clock {
  let banked = startMs;
  let since: number | null = null;
  let dateSince: number | null = null;
  function read(): number {
    if (since === null) return banked;
    const passed = performance.now() - since;
    // `performance.now` may stand still in sleep, and the date may be set back. Neither wins any time.
    const jump = dateSince === null ? 0 : Date.now() - dateSince - passed;
    if (Math.abs(jump) > CLOCK_SLACK_MS) {
      banked += Math.max(0, jump);
      dateSince! += jump;
    }
    return banked + passed;
  }
  return {
    read: () => Math.round(read()),
    isRunning: () => since !== null,
    set(elapsedMs) {
      banked = elapsedMs;
      since = null;
    },
    run(running, countsSleep) {
      // Starting afresh would drop each short sleep.
      if (running && since !== null) return;
      banked = read();
      since = running ? performance.now() : null;
      dateSince = countsSleep ? Date.now() : null;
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
