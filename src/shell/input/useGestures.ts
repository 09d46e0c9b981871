'use client';
import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { distance, headingOf, turnBetween, type Point } from '../../core/geometry/geometry.js';
import { opensMenu, preventFling } from './pointers.js';

/** How far a finger travels before it counts as a swipe, in pixels. */
export const SWIPE_PX = 18;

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
  readonly drag?: Drag;
  from: Point;
  heading?: number;
}

export function useGestures(
  [x, y, width]: ViewBox,
  gestures: Gestures | false,
): DOMAttributes<HTMLElement> {
  // Any finger may swipe, since another may be resting on the screen; but only one at a time.
  const [strokes] = useState(() => new Map<number, Stroke>());
  const swiped = useRef(false);
  const isAnotherActive = (stroke?: Stroke): boolean =>
    [...strokes.values()].some(
      (other) => other !== stroke && (other.drag || other.heading !== undefined),
    );

  function locate(event: PointerEvent): [Point, number] {
    const box = event.currentTarget.getBoundingClientRect();
    const pixel = width / box.width;
    return [[x + (event.clientX - box.left) * pixel, y + (event.clientY - box.top) * pixel], pixel];
  }
  function end({ pointerId }: { pointerId: number }): void {
    strokes.get(pointerId)?.drag?.(null);
    strokes.delete(pointerId);
  }

  return {
    onPointerDown(event) {
      swiped.current = false;
      // A first finger or a mouse: whatever is still on record has missed its release.
      if (event.isPrimary) for (const pointerId of strokes.keys()) end({ pointerId });
      if (!gestures || opensMenu(event) || isAnotherActive()) return;
      const drag = gestures.grab?.(...locate(event));
      strokes.set(event.pointerId, { from: [event.clientX, event.clientY], drag });
      // Captured by the pressed element, so that a click still reaches it.
      if (event.isTrusted)
        (drag ? event.currentTarget : (event.target as Element)).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const stroke = strokes.get(event.pointerId);
      if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons) return end(event);
      if (!gestures || !stroke) return;
      if (stroke.drag) return stroke.drag(locate(event)[0]);
      const to: Point = [event.clientX, event.clientY];
      if (distance(stroke.from, to) < SWIPE_PX || isAnotherActive(stroke)) return;
      const heading = headingOf(stroke.from, to);
      stroke.from = to;
      if (
        stroke.heading === undefined ||
        (gestures.steers && turnBetween(heading, stroke.heading) > 1 / 6)
      ) {
        stroke.heading = heading;
        swiped.current = true;
        gestures.swipe?.(heading);
      }
    },
    onPointerUp: end,
    onPointerCancel: end,
    onTouchStartCapture: gestures ? preventFling : undefined,
    // A swipe with the mouse ends in a click, which must not count as a second input.
    onClickCapture(event) {
      if (swiped.current) event.stopPropagation();
      swiped.current = false;
    },
  };
}
