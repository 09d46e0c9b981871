import type { Point } from '../core/geometry/geometry.js';

let query: MediaQueryList | undefined;

/** Whether the visitor asks for reduced motion. jsdom has no `matchMedia`. */
export const prefersStillness = (): boolean =>
  !!(query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)'))?.matches;

/** How a piece goes from one cell to the next. */
export const STEP_TIMING = { duration: 110, easing: 'ease-out' };

export const placedAt = ([x, y]: Point): Keyframe => ({ transform: `translate(${x}px,${y}px)` });

/** Plays a way over an element, whose markup holds its true place. jsdom has no animations. */
export const glide = (
  element: Element | null,
  way: readonly Point[],
  timing: KeyframeAnimationOptions,
): Animation | undefined =>
  way.length > 1 && !prefersStillness() ? element?.animate?.(way.map(placedAt), timing) : undefined;
