'use client';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { distance, partWay, type Point } from '../core/geometry/geometry.js';
import {
  displaces,
  opensMenu,
  pathOf,
  pointOf,
  preventFling,
  TAP_PX,
} from '../shell/input/pointers.js';
import type { Viewer } from './useView.js';

/** How far a pointer may wander and still make a press, in pixels. */
const PRESS_PX = { touch: TAP_PX, other: 4 };
/** It is also the button on a pen's barrel. */
const RIGHT_BUTTON = 2;

/** What one pointer does from press to release. Points are in cells. */
export interface PointerStroke {
  /** First called once the pointer has left the place of its press. `path` is where it went since the last call. */
  move(path: readonly Point[]): void;
  end(point: Point): void;
  cancel(): void;
}

interface Contact {
  readonly pointerType: string;
  readonly pressedAt: Point;
  /** The point of the board that was pressed. */
  readonly point: Point;
  place: Point;
  hasMoved: boolean;
}

/** A hold on the view, by one pointer or two. */
interface Grip {
  readonly zoom: number;
  readonly point: Point;
  readonly spread: number;
}

interface Pointing {
  /** Undefined for a tool that moves the view. */
  begin(point: Point, erases: boolean): PointerStroke | undefined;
  hover(point: Point | undefined): void;
}

/**
 * One pointer draws. Two of a type that land together move and zoom. A second that lands during a drag,
 * or is of another type, is passed over; but a pen takes over from a touch.
 */
export function usePointers(
  viewer: Viewer,
  { begin, hover }: Pointing,
): DOMAttributes<HTMLElement> {
  const hand = useRef<{ contacts: Map<number, Contact>; stroke?: PointerStroke; grip?: Grip }>({
    contacts: new Map(),
  });

  function measure(): { middle: Point; spread: number } {
    const [a, b = a] = Array.from(hand.current.contacts.values(), ({ place }) => place);
    return { middle: partWay(a, b, 0.5), spread: distance(a, b) };
  }
  function takeGrip(): void {
    const { middle, spread } = measure();
    hand.current.grip = { zoom: viewer.zoom, point: viewer.pointAt(middle), spread };
  }
  function letGo(): void {
    hand.current.stroke?.cancel();
    hand.current = { contacts: new Map() };
  }
  function lift(event: PointerEvent, counts: boolean): void {
    const { contacts, stroke } = hand.current;
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    contacts.delete(event.pointerId);
    if (contacts.size) return takeGrip();
    if (!counts) return letGo();
    hand.current = { contacts };
    stroke?.end(contact.hasMoved ? viewer.pointAt(viewer.placeOf(event)) : contact.point);
  }

  return {
    onPointerDown(event) {
      const { pointerId, pointerType } = event;
      const [earlier] = hand.current.contacts.values();
      if (earlier && displaces(event, earlier.pointerType)) letGo();
      else if (earlier && earlier.pointerType !== pointerType) return;
      const { contacts, stroke } = hand.current;
      const isDrawing = stroke && [...contacts.values()].some(({ hasMoved }) => hasMoved);
      const erases = event.button === RIGHT_BUTTON;
      if ((opensMenu(event) && !erases) || isDrawing || contacts.size > 1) return;
      const place = viewer.placeOf(event);
      const point = viewer.pointAt(place);
      const pressedAt = pointOf(event);
      contacts.set(pointerId, { pointerType, pressedAt, point, place, hasMoved: false });
      if (event.isTrusted) event.currentTarget.setPointerCapture(pointerId);
      hover(undefined);
      stroke?.cancel();
      hand.current.stroke = contacts.size === 1 ? begin(point, erases) : undefined;
      if (!hand.current.stroke) takeGrip();
    },
    onPointerMove(event) {
      const { contacts, stroke, grip } = hand.current;
      const contact = contacts.get(event.pointerId);
      const isTouch = event.pointerType === 'touch';
      if (!contact) return void (isTouch || hover(viewer.pointAt(viewer.placeOf(event))));
      if (event.isTrusted && event.pointerType === 'mouse' && !event.buttons)
        return lift(event, true);
      contact.place = viewer.placeOf(event);
      const path = pathOf(event);
      const reach = PRESS_PX[isTouch ? 'touch' : 'other'];
      contact.hasMoved ||= path.some((at) => distance(contact.pressedAt, pointOf(at)) > reach);
      if (stroke && contact.hasMoved)
        stroke.move(path.map((at) => viewer.pointAt(viewer.placeOf(at))));
      if (stroke || !grip) return;
      const { middle, spread } = measure();
      viewer.hold(grip.spread ? (grip.zoom * spread) / grip.spread : grip.zoom, grip.point, middle);
    },
    onPointerUp: (event) => lift(event, true),
    onPointerCancel: (event) => lift(event, false),
    onContextMenu: (event) => void (event.button === RIGHT_BUTTON && event.preventDefault()),
    onPointerLeave: () => hover(undefined),
    onTouchStartCapture: preventFling,
  };
}
