import type { PointerEvent, TouchEvent } from 'react';
import { distance, type Point } from '../../core/geometry/geometry.js';

/** A finger that wanders no further than this is still tapping, in pixels. */
export const TAP_PX = 10;

interface Placed {
  readonly clientX: number;
  readonly clientY: number;
}

export const pointOf = ({ clientX, clientY }: Placed): Point => [clientX, clientY];

/** Another button than the main one, or macOS's Ctrl-click. The menu swallows the release. */
export const opensMenu = (event: PointerEvent): boolean => event.button > 0 || event.ctrlKey;

/** Every place that a move went through. Browsers send one move a frame; jsdom and older Safari keep only its end. */
export function pathOf({ nativeEvent }: PointerEvent): readonly Placed[] {
  const path = nativeEvent.getCoalescedEvents?.();
  return path?.length ? path : [nativeEvent];
}

/**
 * Whether a press ends what an earlier pointer was doing. Each type has its own primary pointer, which
 * shows only that others of that type have missed their release. A touch beside a pen is a palm.
 */
export const displaces = (press: PointerEvent, earlierType: string): boolean =>
  press.pointerType === earlierType
    ? press.isPrimary
    : press.pointerType === 'pen' && earlierType === 'touch';

/**
 * For the start of a touch that must not scroll the page. Even under `touch-action: none`, Chromium
 * ends a quick one in an unseen fling, and spends the next tap on stopping that, unless the moves
 * are cancelled.
 */
export function preventFling({ isTrusted, changedTouches, target }: TouchEvent): void {
  if (!isTrusted) return;
  const start = pointOf(changedTouches[0]);
  let isTap = true;
  function onMove(event: globalThis.TouchEvent): void {
    // Cancelling a move cancels the click too, and Safari reports the least tremble as a move.
    isTap &&= distance(start, pointOf(event.changedTouches[0])) <= TAP_PX;
    if (!isTap && event.cancelable) event.preventDefault();
  }
  function onEnd({ targetTouches }: globalThis.TouchEvent): void {
    if (!targetTouches.length) listening.abort();
  }
  // A touch stays with its first element, and no longer bubbles once that has been removed.
  const touched = target as HTMLElement;
  const listening = new AbortController();
  const options = { passive: false, signal: listening.signal };
  touched.addEventListener('touchmove', onMove, options);
  touched.addEventListener('touchend', onEnd, options);
  touched.addEventListener('touchcancel', onEnd, options);
}
