'use client';
import { useEffect, useRef, type ReactElement } from 'react';
import { DIRECTIONS } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';
import { useLatest } from '../state/effects.js';
import { Icon, ICONS } from './icons.js';
import type { SharedLabels } from '../labels.js';
import { isExtraPointer } from '../input/useGestures.js';

const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 110;
/** A click this soon after a release belongs to that press, which has moved already. */
const CLICK_AFTER_MS = 400;

/** Reading order, so that the buttons make sense with no stylesheet too. */
const ORDER = [7, 0, 1, 6, 2, 5, 4, 3];

interface PadProps {
  readonly directions: readonly Direction[];
  readonly labels: SharedLabels;
  readonly onPress: (direction: Direction, repeats: boolean) => void;
}

export function Pad({ directions, labels, onPress }: PadProps): ReactElement {
  const latestPress = useLatest(onPress);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const pressed = useRef<{ direction: Direction; id: number; releasedAt: number }>(undefined);

  useEffect(() => () => clearTimeout(timer.current), []);

  function hold(direction: Direction, repeats: boolean): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(hold, repeats ? REPEAT_MS : FIRST_REPEAT_MS, direction, true);
    latestPress()(direction, repeats);
  }
  function release(event: { pointerId: number; timeStamp: number; type: string }): void {
    if (pressed.current?.id !== event.pointerId) return;
    clearTimeout(timer.current);
    if (event.type === 'pointercancel') pressed.current = undefined;
    else pressed.current.releasedAt = event.timeStamp;
  }

  return (
    <div className="rmk-pad" data-part="pad" role="group" aria-label={labels.pad} dir="ltr">
      {ORDER.map((heading) => [DIRECTIONS[heading], heading] as const)
        .filter(([direction]) => directions.includes(direction))
        .map(([direction, heading]) => (
          <button
            key={direction}
            type="button"
            className={`rmk-button rmk-${direction}`}
            aria-label={labels.move(direction)}
            onPointerDown={(event) => {
              if (isExtraPointer(event)) return;
              pressed.current = { direction, id: event.pointerId, releasedAt: Infinity };
              hold(direction, false);
            }}
            onPointerUp={release}
            onPointerLeave={release}
            onPointerCancel={release}
            // The press may have opened a panel under the finger, and the tap's click would land on it.
            onTouchEnd={(event) => event.cancelable && event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            onKeyDown={() => (pressed.current = undefined)}
            onClick={(event) => {
              const press = pressed.current;
              pressed.current = undefined;
              clearTimeout(timer.current);
              if (
                press?.direction !== direction ||
                event.timeStamp - press.releasedAt > CLICK_AFTER_MS
              ) {
                onPress(direction, false);
              }
            }}
          >
            <Icon path={ICONS.arrow} turn={heading * 45} />
          </button>
        ))}
    </div>
  );
}
