'use client';
import { forwardRef } from 'react';
import { renderChase } from './ChaseView.js';
import type { ChaseProps } from './types.js';
import { useChaseOrRefusal } from './useChase.js';

/** Eat every pellet on a random map, and keep away from the monsters. It needs no props. */
export const Chase = forwardRef<HTMLDivElement, ChaseProps>(function Chase(props, ref) {
  return renderChase(useChaseOrRefusal(props), props, ref);
});
