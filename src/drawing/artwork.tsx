import type { ReactElement, ReactNode } from 'react';
import { checkChoice, checkObject } from '../core/checks.js';
import { DIRECTIONS } from '../core/direction.js';
import { refuse } from '../core/error.js';
import type { Point } from '../core/geometry/geometry.js';
import { emblemArt, KEY_COLORS } from '../core/geometry/items.js';
import { pointText } from '../core/geometry/paths.js';
import type { Cell, Direction, MazePiece } from '../core/types.js';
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

/** Your own look for a maze. Each is SVG, centred on 0,0 in a cell 1 wide, or a short string such as an emoji. */
export interface MazeArtwork {
  /** Drawn in every cell, under everything else. Default: none. */
  floor?: ReactNode;
  /** Drawn in every solid cell, under everything else. Default: the walls' colour. */
  block?: ReactNode;
  /** Its `currentColor` is that of its door. Default: a key. */
  key?: ReactNode;
  /** Drawn in the middle of its passage. Its `currentColor` is that of its key. Default: a padlock on a bar. */
  door?: ReactNode;
  /** For each kind of a rule's pieces. A function is given the piece, with its `group` and `look`. Default: the rule's own art. */
  pieces?: Record<string, ReactNode | ((piece: MazePiece) => ReactNode)>;
}

/** The artwork that is repeated in every cell of its kind. */
export const GROUNDS = ['floor', 'block'] as const;
const ARTWORK_NAMES = [...GROUNDS, 'key', 'door'] as const;
/** In a still picture each of those cells is an element. */
const MOST_CELLS_WITH_GROUND = 16_384;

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
  artwork?: MazeArtwork;
  markers?: readonly MazeMarker[];
}): void {
  const { markers } = props;
  const artwork = props.artwork ?? {};
  checkObject('artwork', artwork);
  for (const name in artwork) checkChoice('A name in artwork', name, [...ARTWORK_NAMES, 'pieces']);
  for (const name of ARTWORK_NAMES) checkArtwork(`artwork.${name}`, artwork[name]);
  checkObject('artwork.pieces', artwork.pieces ?? {});
  for (const [kind, node] of Object.entries(artwork.pieces ?? {}))
    if (typeof node !== 'function') checkArtwork(`artwork.pieces.${kind}`, node);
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

export function checkGround(artwork: MazeArtwork | undefined, cells: number): void {
  const kind = GROUNDS.find((each) => artwork?.[each] != null);
  if (kind && cells > MOST_CELLS_WITH_GROUND)
    refuse(
      `The number of cells drawn with artwork.${kind}`,
      `at most ${MOST_CELLS_WITH_GROUND}`,
      cells,
    );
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

interface PairedProps {
  readonly door: number;
  /** Where there are several pairs, colour must not be all that tells them apart. */
  readonly hasEmblem?: boolean;
  readonly children: ReactNode;
}

/** The host's artwork for a door or its key, in the colour of that pair. */
export const Paired = ({ door, hasEmblem, children }: PairedProps): ReactElement => (
  <g color={KEY_COLORS[door]} fill="currentColor">
    {asArtwork(children)}
    {hasEmblem && <path {...emblemArt(door, [0.26, 0.26], 0.13)} />}
  </g>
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
