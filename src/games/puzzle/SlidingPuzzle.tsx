'use client';
import { forwardRef } from 'react';
import { renderPuzzle } from './SlidingPuzzleView.js';
import type { SlidingPuzzleProps } from './types.js';
import { useSlidingPuzzleOrRefusal } from './useSlidingPuzzle.js';

/** A picture cut into tiles, to slide back into order. It needs no props. */
export const SlidingPuzzle = forwardRef<HTMLDivElement, SlidingPuzzleProps>(
  function SlidingPuzzle(props, ref) {
    return renderPuzzle(useSlidingPuzzleOrRefusal(props), props, ref);
  },
);
