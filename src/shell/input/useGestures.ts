'use client';
import { useRef, useState, type DOMAttributes } from 'react';
import { distance, headingOf, turnBetween, type Point } from '../../core/geometry/geometry.js';
import { displaces, opensMenu, pathOf, pointOf, preventFling } from './pointers.js';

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
  readonly pointerType: string;
  /** The element that captured the pointer. A scripted one cannot be captured. */
  readonly captor?: Element;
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

  function locate(board: Element, [clientX, clientY]: Point): [Point, number] {
    const box = board.getBoundingClientRect();
    const pixel = width / box.width;
    return [[x + (clientX - box.left) * pixel, y + (clientY - box.top) * pixel], pixel];
  }
  function swipeTo(to: Point, stroke: Stroke, { steers, swipe }: Gestures): void {
    if (distance(stroke.from, to) < SWIPE_PX || isAnotherActive(stroke)) return;
    const heading = headingOf(stroke.from, to);
    stroke.from = to;
    if (stroke.heading === undefined || (steers && turnBetween(heading, stroke.heading) > 1 / 6)) {
      stroke.heading = heading;
      swiped.current = true;
      swipe?.(heading);
    }
  }
  function end({ pointerId }: { pointerId: number }): void {
    strokes.get(pointerId)?.drag?.(null);
    strokes.delete(pointerId);
  }

  return {
    onPointerDown(event) {
      swiped.current = false;
      for (const [pointerId, { pointerType, captor }] of strokes) {
        // A pointer whose captor has been removed may have lifted where the board cannot hear it.
        const mayHaveLifted = event.isPrimary && captor && !captor.hasPointerCapture(pointerId);
        if (mayHaveLifted || displaces(event, pointerType)) end({ pointerId });
      }
      if (!gestures || opensMenu(event) || isAnotherActive()) return;
      const from = pointOf(event);
      const drag = gestures.grab?.(...locate(event.currentTarget, from));
      // Captured by the pressed element, so that a click still reaches it.
      const pressed = drag ? event.currentTarget : (event.target as Element);
      const captor = event.isTrusted ? pressed : undefined;
      captor?.setPointerCapture(event.pointerId);
      strokes.set(event.pointerId, { pointerType: event.pointerType, captor, from, drag });
    },
    onPointerMove(event) {
      const stroke = strokes.get(event.pointerId);
      if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons) return end(event);
      if (!gestures || !stroke) return;
      for (const to of pathOf(event).map(pointOf)) {
        if (stroke.drag) stroke.drag(locate(event.currentTarget, to)[0]);
        else swipeTo(to, stroke, gestures);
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
