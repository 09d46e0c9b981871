'use client';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { distance, headingOf, turnBetween, type Point } from '../../core/geometry/geometry.js';

/** How far a finger travels before it counts as a swipe, in pixels. */
const SWIPE_PX = 18;

export type ViewBox = readonly [x: number, y: number, width: number, height: number];

/** Takes the pointer's places, in the units of the view box, and null when it lets go. */
export type Drag = (point: Point | null) => void;

export interface Gestures {
  /** `heading` is in turns, clockwise from the top. */
  swipe?(heading: number): void;
  /** One stroke may swipe again each time that it turns. */
  readonly steers?: boolean;
  /** Offered each press; `pixel` is the size of one in the units of the view box. */
  grab?(point: Point, pixel: number): Drag | undefined;
}

interface Stroke {
  readonly id: number;
  readonly drag?: Drag;
  from: Point;
  heading?: number;
}

export function useGestures(
  [x, y, width]: ViewBox,
  gestures: Gestures | false,
): DOMAttributes<HTMLElement> {
  const stroke = useRef<Stroke>(undefined);
  const swiped = useRef(false);

  function locate(event: PointerEvent): [Point, number] {
    const box = event.currentTarget.getBoundingClientRect();
    const pixel = width / box.width;
    return [[x + (event.clientX - box.left) * pixel, y + (event.clientY - box.top) * pixel], pixel];
  }
  function end(event: PointerEvent): void {
    if (stroke.current?.id !== event.pointerId) return;
    stroke.current.drag?.(null);
    stroke.current = undefined;
  }

  return {
    onPointerDown(event) {
      swiped.current = false;
      if (!gestures || isExtraPointer(event)) return;
      const drag = gestures.grab?.(...locate(event));
      stroke.current = { id: event.pointerId, from: [event.clientX, event.clientY], drag };
      // Captured by the pressed element, so that a click still reaches it.
      if (event.isTrusted)
        (drag ? event.currentTarget : (event.target as Element)).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const now = stroke.current;
      if (!gestures || now?.id !== event.pointerId) return;
      if (now.drag) return now.drag(locate(event)[0]);
      const to: Point = [event.clientX, event.clientY];
      if (distance(now.from, to) < SWIPE_PX) return;
      const heading = headingOf(now.from, to);
      now.from = to;
      if (
        now.heading === undefined ||
        (gestures.steers && turnBetween(heading, now.heading) > 1 / 6)
      ) {
        now.heading = heading;
        swiped.current = true;
        gestures.swipe?.(heading);
      }
    },
    onPointerUp: end,
    onPointerCancel: end,
    // A swipe with the mouse ends in a click, which must not count as a second input.
    onClickCapture(event) {
      if (swiped.current) event.stopPropagation();
      swiped.current = false;
    },
  };
}

/** A second finger, or a mouse button other than the main one. */
export const isExtraPointer = (event: PointerEvent): boolean =>
  event.button > 0 || (event.pointerType === 'touch' && !event.isPrimary);
