import { goesUnder } from '../core/board.js';
import { partWay } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import type { PassedCell } from '../core/play/engine.js';
import type { Lattice } from '../core/shapes/lattice.js';

let query: MediaQueryList | undefined;

/** Whether the visitor asks for reduced motion. jsdom has no `matchMedia`. */
export function prefersStillness(): boolean {
  query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return query?.matches ?? false;
}

/** How a piece goes from one cell to the next. */
export const STEP_TIMING = { duration: 110, easing: 'ease-out' };

/** A point on a piece's way. Under a bridge it is out of sight, and in a jump it is small. */
export type Stop = readonly [x: number, y: number, isHidden?: boolean, scale?: number];

/** How small a piece is while a jump carries it, and how many stops that takes. */
const CARRIED_SCALE = 0.35;
const CARRIED_STOPS = 4;

export const placedAt = ([x, y, isHidden, scale = 1]: Stop): Keyframe => ({
  transform: `translate(${x}px,${y}px)${scale === 1 ? '' : ` scale(${scale})`}`,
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

/** The stops after `from` of a way that may have jumps, in which the piece shrinks, flies across, and grows again. */
export function wayAlong(lattice: Lattice, from: number, passed: readonly PassedCell[]): Stop[] {
  const { center } = geometryOf(lattice);
  return passed.flatMap(({ cell, jumped }, at) => {
    const last = passed[at - 1]?.cell ?? from;
    if (!jumped) return wayThrough(lattice, [last, cell]).slice(1);
    const flight = Array.from({ length: CARRIED_STOPS }, (_, stop): Stop => [
      ...partWay(center(last), center(cell), stop / (CARRIED_STOPS - 1)),
      false,
      CARRIED_SCALE,
    ]);
    return [...flight, center(cell)];
  });
}

/** Plays a way over an element, whose markup holds its true place. jsdom has no animations. */
export const glide = (
  element: Element | null,
  way: readonly Stop[],
  timing: KeyframeAnimationOptions,
): Animation | undefined =>
  way.length > 1 && !prefersStillness() ? element?.animate?.(way.map(placedAt), timing) : undefined;
