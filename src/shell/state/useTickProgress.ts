'use client';
import { useSyncExternalStore } from 'react';
import { prefersStillness } from '../../drawing/motion.js';
import type { Ticker } from './ticker.js';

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
