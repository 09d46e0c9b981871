'use client';
import { useRef, type DOMAttributes, type MouseEvent, type PointerEvent } from 'react';
import { distance, type Point } from '../../core/geometry/geometry.js';
import { CONTROL } from './keyOwners.js';
import { HOLDS } from './useArrowButtons.js';
import type { Focus } from './useFocus.js';
import { SWIPE_PX } from './useGestures.js';

/** Taps that follow each other within this time are one bout of tapping. */
const BOUT_MS = 550;
/** How far such taps lie apart, in pixels: on one spot, or over neighbouring arrows. */
const SPOT_PX = 24;
const ARROWS_PX = 80;

interface Tap {
  readonly target: Element;
  readonly point: Point;
  readonly pointerType: string;
  readonly time: number;
}

const pointOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/**
 * The root's handlers for two things that browsers get wrong in a game. A finger that is still
 * tapping presses whatever has appeared under it, such as "Play again"; those taps are dropped.
 * And a tap makes no click while another finger rests on the screen; it gets one.
 */
export function useTaps({ id, panelRef }: Focus): DOMAttributes<HTMLElement> {
  const last = useRef<Tap>(undefined);
  const dropsClick = useRef(false);
  const inPanel = (element: Element): boolean => !!panelRef.current?.contains(element);
  const isOurs = (element: Element): boolean =>
    inPanel(element) || element.closest(`[${CONTROL}]`)?.getAttribute(CONTROL) === id;

  function isStray(event: PointerEvent, before: Tap): boolean {
    const reach = before.target.closest(`[${HOLDS}]`) ? ARROWS_PX : SPOT_PX;
    return (
      event.pointerType === before.pointerType &&
      event.timeStamp - before.time < BOUT_MS &&
      distance(pointOf(event), before.point) < reach &&
      (!before.target.isConnected || (inPanel(event.target as Element) && !inPanel(before.target)))
    );
  }

  return {
    onPointerDownCapture(event) {
      const target = event.target as Element;
      const before = last.current;
      dropsClick.current = false;
      if (!event.isTrusted || !isOurs(target)) return void (last.current = undefined);
      dropsClick.current = !!before && isStray(event, before);
      const { pointerType, timeStamp: time } = event;
      // A piece on the board comes and goes, and an icon is part of its button.
      const pressed = target.closest('button,[data-part=tile],[data-part=board]') ?? target;
      last.current = dropsClick.current
        ? { ...before!, time }
        : { target: pressed, point: pointOf(event), pointerType, time };
      if (dropsClick.current) event.stopPropagation();
    },
    onPointerUpCapture(event) {
      const tap = last.current;
      if (!tap) return;
      last.current = { ...tap, time: event.timeStamp };
      const isTap =
        tap.target.contains(event.target as Element) &&
        distance(pointOf(event), tap.point) < SWIPE_PX;
      if (event.isPrimary || !isTap || dropsClick.current || tap.target.hasAttribute(HOLDS)) return;
      tap.target.dispatchEvent(
        new window.MouseEvent('click', { bubbles: true, cancelable: true, composed: true }),
      );
      // Safari may send one after all.
      dropsClick.current = true;
    },
    onClickCapture(event) {
      // A click by keyboard or screen reader has no `detail`.
      if (!dropsClick.current || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
