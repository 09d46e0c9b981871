'use client';
import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { distance, type Point } from '../../core/geometry/geometry.js';
import { listen } from '../listeners.js';
import { CONTROL } from './keyOwners.js';
import { pointOf } from './pointers.js';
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
  readonly time: number;
}

/** A pointer that is down. */
interface Press {
  readonly pointerType: string;
  readonly target: Element;
  readonly point: Point;
  readonly kind: 'meant' | 'stray' | 'palm';
}

/** With an `id`, only that game's controls and panel count; without one, all that is in the root. */
type Scope = Pick<Focus, 'rootRef'> & Partial<Pick<Focus, 'id' | 'panelRef'>>;

/**
 * The root's handlers for three things that browsers get wrong. A finger that is still tapping presses
 * whatever has appeared under it, such as "Play again", and a palm presses what lies beside a pen; those
 * presses are dropped. And a tap makes no click while another finger rests on the screen; it gets one.
 */
export function useTaps({ rootRef, id, panelRef }: Scope): DOMAttributes<HTMLElement> {
  const [presses] = useState(() => new Map<number, Press>());
  const [lastTapOfType] = useState(() => new Map<string, Tap>());
  const dropsClick = useRef(false);
  const inPanel = (element: Element): boolean => !!panelRef?.current?.contains(element);
  const isOurs = (element: Element): boolean =>
    !id || inPanel(element) || element.closest(`[${CONTROL}]`)?.getAttribute(CONTROL) === id;

  // A pen may lift outside the root, and every touch would be a palm if that went unheard.
  const penIsDown = useRef(false);
  useEffect(
    () =>
      listen(
        rootRef.current!.ownerDocument,
        ['pointerup', 'pointercancel'],
        (event) => {
          if ((event as globalThis.PointerEvent).pointerType === 'pen') penIsDown.current = false;
        },
        true,
      ),
    [rootRef],
  );

  function isStray(event: PointerEvent, before: Tap): boolean {
    const reach = before.target.closest(`[${HOLDS}]`) ? ARROWS_PX : SPOT_PX;
    return (
      event.timeStamp - before.time < BOUT_MS &&
      distance(pointOf(event), before.point) < reach &&
      (!before.target.isConnected || (inPanel(event.target as Element) && !inPanel(before.target)))
    );
  }
  function kindOf(event: PointerEvent): Press['kind'] {
    // A hand that lies on the screen touches it in more places as it rolls.
    const palmRests = [...presses.values()].some(({ kind }) => kind === 'palm');
    if (event.pointerType === 'touch' && (penIsDown.current || palmRests)) return 'palm';
    const before = lastTapOfType.get(event.pointerType);
    return before && isStray(event, before) ? 'stray' : 'meant';
  }
  function prolongBout({ pointerType, timeStamp }: PointerEvent): void {
    const tap = lastTapOfType.get(pointerType);
    if (tap) lastTapOfType.set(pointerType, { ...tap, time: timeStamp });
  }

  return {
    onPointerDownCapture(event) {
      const { pointerId, pointerType, isPrimary, timeStamp: time } = event;
      const pressed = event.target as Element;
      dropsClick.current = false;
      for (const [otherId, other] of presses) {
        // Others of a primary pointer's type have missed their release.
        if (isPrimary && other.pointerType === pointerType) presses.delete(otherId);
        if (pointerType === 'pen' && other.pointerType === 'touch')
          presses.set(otherId, { ...other, kind: 'palm' });
      }
      if (!event.isTrusted || !isOurs(pressed)) return void lastTapOfType.delete(pointerType);
      if (pointerType === 'pen') penIsDown.current = true;
      // A piece on the board comes and goes, and an icon is part of its button.
      const target = pressed.closest('button,[data-part=tile],[data-part=board]') ?? pressed;
      const [point, kind] = [pointOf(event), kindOf(event)];
      presses.set(pointerId, { pointerType, target, point, kind });
      if (kind === 'meant') lastTapOfType.set(pointerType, { target, point, time });
      else event.stopPropagation();
    },
    onPointerUpCapture(event) {
      const press = presses.get(event.pointerId);
      if (!press) return;
      presses.delete(event.pointerId);
      prolongBout(event);
      // A click comes straight after the release that makes it.
      dropsClick.current = press.kind !== 'meant';
      const { target, point } = press;
      const isTap =
        target.contains(event.target as Element) && distance(pointOf(event), point) < SWIPE_PX;
      if (event.isPrimary || !isTap || dropsClick.current || target.hasAttribute(HOLDS)) return;
      target.dispatchEvent(
        new window.MouseEvent('click', { bubbles: true, cancelable: true, composed: true }),
      );
      // Safari may send one after all.
      dropsClick.current = true;
    },
    onPointerCancelCapture: ({ pointerId }) => void presses.delete(pointerId),
    onClickCapture(event) {
      // A click by keyboard or screen reader has no `detail`.
      if (!dropsClick.current || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
