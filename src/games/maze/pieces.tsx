'use client';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { openPassages, type Board } from '../../core/board.js';
import { geometryOf } from '../../core/geometry/index.js';
import {
  COIN_COLOR,
  COIN_RIM,
  doorArt,
  doorwayOf,
  itemArt,
  lockArt,
  type Art,
} from '../../core/geometry/items.js';
import type { Item, Maze } from '../../core/grid.js';
import { slotToward } from '../../core/shapes/lattice.js';
import type { Direction } from '../../core/types.js';
import { isLocked } from '../../core/walk.js';
import { asArtwork, Paired, type MazeArtwork } from '../../drawing/artwork.js';
import { DARK, Eyes } from '../../drawing/sprites.js';
import { glide, STEP_TIMING, wayThrough } from '../../drawing/motion.js';
import { translate, type Paint } from '../../drawing/paint.js';
import { useBeforePaint } from '../../shell/hooks.js';
import type { GameStatus } from '../../shell/state/types.js';

const FLAG = 'M-.12.23v-.45l.33.13-.33.13';
const Flag = ({ color }: { color: string }): ReactElement => (
  <path d={FLAG} fill={color} stroke={color} strokeWidth={0.07} />
);

interface GoalProps {
  readonly paint: Paint;
  readonly marker?: ReactNode;
  readonly coinsDue?: number;
  /** A rule keeps it shut. */
  readonly isShut?: boolean;
}

/** A goal that is shut is faint, and shows how many coins it waits for. */
export function Goal({ paint, marker, coinsDue = 0, isShut }: GoalProps): ReactNode {
  if (!coinsDue && !isShut)
    return (
      asArtwork(marker) ?? (
        <>
          <circle r={0.4} fill={paint.goal} />
          <Flag color="#fff" />
        </>
      )
    );
  return (
    <>
      {asArtwork(marker) ?? (
        <>
          <circle
            r={0.37}
            fill={paint.goal}
            fillOpacity={0.12}
            stroke={paint.goal}
            strokeWidth={0.06}
            strokeDasharray=".1 .132"
          />
          <g transform="translate(-.04 -.03) scale(.85)" opacity={0.75}>
            <Flag color={paint.goal} />
          </g>
        </>
      )}
      {coinsDue > 0 && (
        <g transform="translate(.2 .2)">
          <circle r={0.22} fill={COIN_COLOR} stroke={COIN_RIM} strokeWidth={0.04} />
          {/* Scaled down, since browsers enlarge very small type. */}
          <text
            y={7}
            fill={DARK}
            fontSize={20}
            fontWeight={800}
            textAnchor="middle"
            transform="scale(.017)"
          >
            {coinsDue}
          </text>
        </g>
      )}
    </>
  );
}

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

const Drawn = ({ art }: { art: readonly Art[] }): ReactElement[] =>
  art.map((path, at) => <path key={at} {...path} />);

/** The host's artwork for items and doors. */
export interface Looks {
  readonly coinMarker?: ReactNode;
  readonly artwork?: MazeArtwork;
}

interface ItemArtProps {
  readonly item: Item;
  readonly looks: Looks;
  /** The host's one key stands for several, so each needs its emblem. */
  readonly isOneOfMany?: boolean;
}

export function ItemArt({ item, looks, isOneOfMany }: ItemArtProps): ReactNode {
  const own = item.kind === 'coin' ? looks.coinMarker : looks.artwork?.key;
  if (own == null)
    return (
      <g transform="scale(1.1)">
        <Drawn art={itemArt(item)} />
      </g>
    );
  return item.kind === 'coin' ? (
    asArtwork(own)
  ) : (
    <Paired door={item.door} hasEmblem={isOneOfMany}>
      {own}
    </Paired>
  );
}

/** A door's lock by itself. */
export const Lock = ({ door, looks }: { door: number; looks: Looks }): ReactElement =>
  looks.artwork?.door == null ? (
    <Drawn art={lockArt(door)} />
  ) : (
    <Paired door={door}>{looks.artwork.door}</Paired>
  );

export const DoorArt = ({
  maze,
  door,
  looks,
}: {
  maze: Maze;
  door: number;
  looks: Looks;
}): ReactElement => (
  <g data-part="door" data-door={door}>
    {looks.artwork?.door == null ? (
      <Drawn art={doorArt(maze, door)} />
    ) : (
      <g transform={translate(doorwayOf(maze, door))}>
        <Paired door={door} hasEmblem={maze.doors!.length > 1}>
          {looks.artwork.door}
        </Paired>
      </g>
    )}
  </g>
);

interface ItemsProps {
  readonly maze: Maze;
  readonly held: number;
  readonly hasSeen: (cell: number) => boolean;
  readonly looks: Looks;
}

/** The doors that are still locked, and the items that still lie about. */
export function Items({ maze, held, hasSeen, looks }: ItemsProps): ReactElement {
  const { items = [], doors = [] } = maze;
  return (
    <g fill="currentColor" pointerEvents="none">
      {doors.map(
        (ends, door) =>
          isLocked(maze, held, door) &&
          ends.some(hasSeen) && <DoorArt key={door} maze={maze} door={door} looks={looks} />,
      )}
      {items.map(
        (item, at) =>
          !(held & (1 << at)) &&
          hasSeen(item.cell) && (
            <g key={at} data-part={item.kind} data-door={item.door} {...placing(maze, item.cell)}>
              <ItemArt item={item} looks={looks} isOneOfMany={doors.length > 1} />
            </g>
          ),
      )}
    </g>
  );
}
