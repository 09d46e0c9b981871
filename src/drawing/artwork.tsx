import type { ReactElement, ReactNode } from 'react';
import { DIRECTIONS } from '../core/direction.js';
import { refuse } from '../core/error.js';
import type { Point } from '../core/geometry/geometry.js';
import { pointText } from '../core/geometry/paths.js';
import type { Cell, Direction } from '../core/types.js';
import { translate } from './paint.js';

/** How the host's `player` artwork, drawn facing right, is turned to its heading. */
export type Facing = 'flip' | 'rotate';

/** Something of the host's that stands on a cell. */
export interface MazeMarker {
  key: string | number;
  cell: Cell;
  /** SVG, centred on 0,0 in a cell 1 wide. */
  node: ReactNode;
  /** Announced when the player reaches it or looks round. */
  label?: string;
}

export const DARK = '#1c2024';

/** Refuses what React could not render, which would otherwise take the host's page down. */
export function checkArtwork(option: string, node: unknown): void {
  if (Array.isArray(node)) return node.forEach((each) => checkArtwork(option, each));
  // Elements, portals, iterables and what a server component sends all have one of these.
  const isPlain =
    typeof node === 'object' &&
    node &&
    !['$$typeof', 'then', Symbol.iterator].some((mark) => mark in node);
  if (isPlain || typeof node === 'function')
    refuse(option, 'SVG as a React element, or a short string', node);
}

export function checkMazeArtwork(props: {
  goalMarker?: ReactNode;
  coinMarker?: ReactNode;
  markers?: readonly MazeMarker[];
}): void {
  const { markers } = props;
  if (
    markers != null &&
    !(Array.isArray(markers) && markers.every((marker: { cell?: unknown }) => marker?.cell))
  ) {
    refuse('markers', 'an array of { key, cell, node }', markers);
  }
  checkArtwork('goalMarker', props.goalMarker);
  checkArtwork('coinMarker', props.coinMarker);
  for (const { node } of markers ?? []) checkArtwork('The node of a marker', node);
}

/** Bare text, such as an emoji, would draw nothing in SVG. It is scaled down, since browsers enlarge very small type. */
export const asArtwork = (node: ReactNode): ReactNode =>
  typeof node === 'string' ? (
    <text y={7} fontSize={20} textAnchor="middle" transform="scale(.033)">
      {node}
    </text>
  ) : (
    node
  );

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
