import { goesUnder } from '../core/board.js';
import { geometryOf } from '../core/geometry/index.js';
import type { Lattice } from '../core/shapes/lattice.js';

let query: MediaQueryList | undefined;

/** Whether the visitor asks for reduced motion. jsdom has no `matchMedia`. */
export function prefersStillness(): boolean {
  query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return query?.matches ?? false;
}

/** How a piece goes from one cell to the next. */
export const STEP_TIMING = { duration: 110, easing: 'ease-out' };

/** A point on a piece's way. Under a bridge it is out of sight. */
export type Stop = readonly [x: number, y: number, isHidden?: boolean];

export const placedAt = ([x, y, isHidden]: Stop): Keyframe => ({
  transform: `translate(${x}px,${y}px)`,
  opacity: isHidden ? 0 : 1,
});

export function wayThrough(lattice: Lattice, cells: readonly number[]): Stop[] {
  const { center } = geometryOf(lattice);
  return cells.flatMap((cell, at): Stop[] =>
    at && goesUnder(lattice, cells[at - 1], cell)
      ? [[...center((cells[at - 1] + cell) / 2), true], center(cell)]
      : [center(cell)],
  );
}

/** Plays a way over an element, whose markup holds its true place. jsdom has no animations. */
export const glide = (
  element: Element | null,
  way: readonly Stop[],
  timing: KeyframeAnimationOptions,
): Animation | undefined =>
  way.length > 1 && !prefersStillness() ? element?.animate?.(way.map(placedAt), timing) : undefined;
