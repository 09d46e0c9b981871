// The kit's own sprites that several games share.
import type { ReactElement } from 'react';
import { DIRECTIONS } from '../core/direction.js';
import type { Point } from '../core/geometry/geometry.js';
import { pointText } from '../core/geometry/paths.js';
import type { Direction } from '../core/types.js';
import { translate } from './paint.js';

export const DARK = '#1c2024';

/** One step of `length` in a direction. */
export function offsetOf(direction: Direction | null, length: number): Point {
  const angle = (DIRECTIONS.indexOf(direction!) * Math.PI) / 4;
  return direction ? [length * Math.sin(angle), -length * Math.cos(angle)] : [0, 0];
}

/** Two eyes that look in a direction, or shut in a cross. */
export function Eyes({
  heading,
  isOut,
}: {
  heading: Direction | null;
  isOut?: boolean;
}): ReactElement {
  const pair = (reach: number, shape: string): string => {
    const [x, y] = offsetOf(heading, reach);
    return [-0.13, 0.13].map((side) => `M${pointText([x + side, y])}${shape}`).join('');
  };
  return (
    <>
      <path d={pair(0.05, 'h0')} stroke="#fff" strokeWidth={0.25} />
      <path
        d={isOut ? pair(0.05, 'm-.05-.05.1.1m0-.1-.1.1') : pair(0.1, 'h0')}
        stroke={DARK}
        strokeWidth={isOut ? 0.04 : 0.12}
      />
    </>
  );
}

/** The star of a collision. */
export const Crash = ({ at }: { at: Point }): ReactElement => (
  <g transform={translate(at)} pointerEvents="none">
    <path
      className="rmk-crash"
      d="M0-.8.17-.36.6-.58.4-.13.85.05.38.2.55.64.12.41-.06.85-.2.38-.64.55-.4.1-.85-.08-.37-.2-.52-.62-.14-.39z"
      fill="#ffd23f"
      stroke="#e5484d"
      strokeWidth={0.09}
    />
  </g>
);
