import type { ReactElement, ReactNode } from 'react';
import { checkChoice, checkObject } from '../core/checks.js';
import { refuse } from '../core/error.js';
import { emblemArt, KEY_COLORS } from '../core/geometry/items.js';
import type { Cell, MazePiece } from '../core/types.js';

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
