'use client';
import { useEffect, useRef, type DOMAttributes, type PointerEvent } from 'react';
import type { Turn } from '../../core/types.js';
import { useLatest } from '../hooks.js';
import { allOf, listen } from '../listeners.js';
import { opensMenu, preventFling } from './pointers.js';

const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 110;
/** A click this soon after a release belongs to that press, which has moved already. */
const CLICK_AFTER_MS = 400;

/** Marks a button that acts as it is pressed, and repeats while it is held. */
export const HOLDS = 'data-holds';

interface Press {
  readonly id: number;
  readonly turn: Turn;
}

/** Gives the props of a turn's button. Every finger counts, and the latest that is still down repeats. */
export function useArrowButtons(
  steer: (turn: Turn, repeats: boolean) => void,
): (turn: Turn) => DOMAttributes<Element> & { [HOLDS]: '' } {
  const latestSteer = useLatest(steer);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const presses = useRef<Press[]>([]);
  const releases = useRef<Partial<Record<Turn, number>>>({});

  function repeatAfter(ms: number): void {
    clearTimeout(timer.current);
    const press = presses.current.at(-1);
    if (!press) return;
    timer.current = setTimeout(() => {
      repeatAfter(REPEAT_MS);
      latestSteer()(press.turn, true);
    }, ms);
  }
  function release({
    pointerId,
    timeStamp,
    type,
  }: Pick<PointerEvent, 'pointerId' | 'timeStamp' | 'type'>): void {
    const press = presses.current.find(({ id }) => id === pointerId);
    if (!press) return;
    presses.current = presses.current.filter((other) => other !== press);
    if (type === 'pointerup') releases.current[press.turn] = timeStamp;
    repeatAfter(FIRST_REPEAT_MS);
  }

  // The button may be gone by the time that the finger lifts.
  const latestRelease = useLatest(release);
  useEffect(() => {
    const stop = (): void => {
      presses.current = [];
      clearTimeout(timer.current);
    };
    return allOf(
      listen(
        window,
        ['pointerup', 'pointercancel'],
        (event) => latestRelease()(event as globalThis.PointerEvent),
        true,
      ),
      // A touch that is down when a pen lands is a palm.
      listen(
        window,
        ['pointerdown'],
        (event) => (event as globalThis.PointerEvent).pointerType === 'pen' && stop(),
        true,
      ),
      listen(window, ['blur'], stop),
      stop,
    );
  }, [latestRelease]);

  return (turn) => ({
    [HOLDS]: '',
    onPointerDown(event) {
      if (opensMenu(event)) return;
      presses.current = [
        ...presses.current.filter(({ id }) => id !== event.pointerId),
        { id: event.pointerId, turn },
      ];
      repeatAfter(FIRST_REPEAT_MS);
      steer(turn, false);
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onTouchStartCapture: preventFling,
    // The press may have opened a panel under the finger, and the tap's click would land on it.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown: () => (releases.current = {}),
    onClick({ timeStamp }) {
      const releasedAt = releases.current[turn] ?? -Infinity;
      const held = presses.current.find((press) => press.turn === turn);
      delete releases.current[turn];
      if (held) release({ pointerId: held.id, timeStamp, type: 'click' });
      else if (timeStamp - releasedAt > CLICK_AFTER_MS) steer(turn, false);
    },
  });
}
