'use client';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { openPassages, type Board } from '../../core/board.js';
import { geometryOf } from '../../core/geometry/index.js';
import { doorArt, itemArt, type Art } from '../../core/geometry/items.js';
import type { Item, Maze } from '../../core/grid.js';
import { slotToward } from '../../core/shapes/lattice.js';
import type { Direction } from '../../core/types.js';
import { isLocked } from '../../core/walk.js';
import { asArtwork, Eyes } from '../../drawing/artwork.js';
import { glide, STEP_TIMING, wayThrough } from '../../drawing/motion.js';
import { translate, type Paint } from '../../drawing/paint.js';
import { useBeforePaint } from '../../shell/hooks.js';
import type { GameStatus } from '../../shell/state/types.js';
import type { Sight } from './Fog.js';

const FLAG = 'M-.12.23v-.45l.33.13-.33.13';
const PADLOCK = 'M-.15-.02h.3v.2h-.3zM-.09-.02v-.09a.09.09 0 0 1 .18 0v.09-.09a.09.09 0 0 0-.18 0';

export const Flag = ({ paint, isShut }: { paint: Paint; isShut: boolean }): ReactElement => (
  <>
    <circle r={0.4} fill={paint.goal} />
    <path d={isShut ? PADLOCK : FLAG} fill="#fff" stroke="#fff" strokeWidth={0.07} />
  </>
);

interface BallProps {
  readonly paint: Paint;
  readonly heading: Direction | null;
  readonly status: GameStatus;
}

export const Ball = ({ paint, heading, status }: BallProps): ReactElement => (
  <>
    <circle r={0.38} fill={paint.player} />
    <g transform="translate(0 -.06)">
      <Eyes heading={heading} isOut={status === 'lost'} />
    </g>
    {status === 'won' && (
      <path d="M-.13.17q.13.13.26 0" fill="none" stroke="#fff" strokeWidth={0.06} />
    )}
  </>
);

interface PieceProps {
  readonly part: 'goal' | 'marker';
  readonly maze: Board;
  readonly cell: number;
  readonly children: ReactNode;
}

/** The attributes of whatever stands on a cell. */
export function placing({ lattice }: Board, cell: number): Record<string, string | number> {
  const { x, y } = lattice.cellAt(cell);
  return { transform: translate(geometryOf(lattice).center(cell)), 'data-x': x, 'data-y': y };
}

/** Artwork on a cell. Moved to the next cell, it glides there. */
export function Piece({ part, maze, cell, children }: PieceProps): ReactElement {
  const ref = useRef<SVGGElement>(null);
  const last = useRef({ maze, cell });
  useBeforePaint(() => {
    const from = last.current;
    last.current = { maze, cell };
    if (
      from.maze !== maze ||
      from.cell === cell ||
      (slotToward(maze.lattice, from.cell, cell) < 0 &&
        !openPassages(maze, from.cell).some(({ to }) => to === cell))
    )
      return;
    glide(ref.current, wayThrough(maze.lattice, [from.cell, cell]), STEP_TIMING);
  }, [maze, cell]);
  return (
    <g
      ref={ref}
      className={`rmk-${part}`}
      data-part={part}
      fill="currentColor"
      {...placing(maze, cell)}
    >
      {asArtwork(children)}
    </g>
  );
}

export const Drawn = ({ art }: { art: readonly Art[] }): ReactElement[] =>
  art.map((path, at) => <path key={at} {...path} />);

export const ItemArt = ({
  kind,
  door,
  coinMarker,
}: Pick<Item, 'kind' | 'door'> & { coinMarker?: ReactNode }): ReactNode =>
  (kind === 'coin' ? asArtwork(coinMarker) : undefined) ?? (
    <g transform="scale(1.1)">
      <Drawn art={itemArt(door)} />
    </g>
  );

interface ItemsProps {
  readonly maze: Maze;
  readonly held: number;
  readonly sight: Sight;
  readonly coinMarker: ReactNode;
}

/** The doors that are still locked, and the items that still lie about. */
export function Items({ maze, held, sight, coinMarker }: ItemsProps): ReactElement {
  return (
    <g fill="currentColor" pointerEvents="none">
      {maze.doors?.map(
        (ends, door) =>
          isLocked(maze, held, door) &&
          ends.some(sight.hasSeen) && (
            <g key={door} data-part="door" data-door={door}>
              <Drawn art={doorArt(maze, door)} />
            </g>
          ),
      )}
      {maze.items?.map(
        ({ kind, cell, door }, at) =>
          !(held & (1 << at)) &&
          sight.hasSeen(cell) && (
            <g key={at} data-part={kind} data-door={door} {...placing(maze, cell)}>
              <ItemArt kind={kind} door={door} coinMarker={coinMarker} />
            </g>
          ),
      )}
    </g>
  );
}
