'use client';
import { memo, useId, useMemo, type ReactElement, type ReactNode } from 'react';
import { boxAround, distance, type Box, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { runs } from '../../core/geometry/paths.js';
import { boxOfTile, tileAt } from '../../core/geometry/tiles.js';
import type { Lattice } from '../../core/shapes/lattice.js';
import { translate, type Paint } from '../../drawing/paint.js';
import { drawWay, hasMark, type DrawnWay, type Tree } from '../../drawing/way.js';
import { useIncremental } from '../../shell/hooks.js';
import type { MazeState, Visit } from './rules/state.js';

/** How far the player sees in fog, in cells. */
export const SIGHT = 2.6;

/** The cells that the player has stood on, tile by tile. */
export type Lights = DrawnWay<Visit | null>;

export interface Sight {
  /** Undefined with no fog. */
  readonly lights?: Lights;
  hasSeen(cell: number): boolean;
}

export const CLEAR_SIGHT: Sight = { hasSeen: () => true };

/** What the player has seen of the board. */
export function useSight({ maze, visits }: MazeState, fog: boolean | undefined): Sight {
  const { center, around } = geometryOf(maze.lattice);
  const tree = useMemo(
    (): Tree<Visit | null> => ({
      depth: (visit) => visit?.count ?? 0,
      parent: (visit) => visit!.earlier,
      markOf: (visit) => visit!.cell,
      tileOf: (cell) => tileAt(center(cell)),
      pathOf: () => '',
    }),
    [center],
  );
  const lights = useIncremental<Lights | undefined>((last) =>
    fog ? drawWay(tree, visits, [], last) : undefined,
  );
  if (!lights) return CLEAR_SIGHT;
  return {
    lights,
    hasSeen(cell) {
      const point = center(cell);
      return around(boxAround(point, SIGHT)).some(
        (other) => hasMark(lights, other) && distance(point, center(other)) < SIGHT,
      );
    },
  };
}

/** What was seen is lit in rows to this distance, and its edge is drawn out from there. */
const CORE = 1.6;
/** The widths of the strokes over which that edge fades, from the outermost in. They cost far less than a blur. */
const RINGS = [2.6, 2.32, 2.04, 1.76, 1.48, 1.2];
/** How clearly what was seen before still shows. */
const REMEMBERED = 0.55;

const gray = (share: number): string => `hsl(0 0% ${Math.round(100 * share)}%)`;

interface LitTileProps {
  readonly lattice: Lattice;
  readonly tile: number;
  readonly visited?: ReadonlyMap<number, unknown>;
}

/** What is lit from the visited cells of a tile, as a line for each run of a row. A disc for each cell would slow every frame. */
const LitTile = memo(function LitTile({ lattice, tile, visited }: LitTileProps): ReactElement {
  const [left, top, right, bottom] = boxOfTile(tile).map((edge, at) => edge + (at < 2 ? -3 : 3));
  // A row has a spot every half cell.
  const spotOf = (x: number, y: number): number =>
    Math.round(2 * ((y - top) * (right - left) + x - left));
  const isLit = new Uint8Array(spotOf(left, bottom));
  for (const cell of visited?.keys() ?? []) {
    const [x, atY] = geometryOf(lattice).center(cell);
    for (let y = Math.ceil(atY - CORE); y < atY + CORE; y++) {
      const reach = Math.sqrt(Math.max(0, CORE ** 2 - (y - atY) ** 2));
      isLit.fill(1, spotOf(x - reach, y), spotOf(x + reach, y) + 1);
    }
  }
  let path = '';
  for (let y = top; y < bottom; y++) {
    path += runs(
      2 * left,
      2 * right,
      (half) => isLit[spotOf(half / 2, y)] > 0,
      (half, length) => `M${half / 2} ${y}h${(length - 1) / 2}`,
    );
  }
  return <path d={path} />;
});

interface FogProps {
  readonly lattice: Lattice;
  readonly lights: Lights;
  readonly player: Point;
  readonly tiles: readonly number[];
  readonly drawn: Box;
  readonly paint: Paint;
  readonly children: ReactNode;
}

/** Shows its children clearly near the player, faintly where they were seen before, and nowhere else. */
export function Fog({
  lattice,
  lights,
  player,
  tiles,
  drawn: [x, y, right, bottom],
  paint,
  children,
}: FogProps): ReactElement {
  const id = useId().replace(/\W/g, '');
  const area = { x, y, width: right - x, height: bottom - y };
  const rings = (shade: (share: number) => number): ReactElement[] =>
    RINGS.map((width, ring) => (
      <use
        key={ring}
        href={`#${id}lights`}
        stroke={gray(shade((ring + 1) / RINGS.length))}
        strokeWidth={width}
      />
    ));
  return (
    <>
      <radialGradient id={`${id}lamp`}>
        <stop offset="0.6" stopColor="#fff" />
        <stop offset="1" stopColor="#fff" stopOpacity="0" />
      </radialGradient>
      <mask id={`${id}seen`} maskUnits="userSpaceOnUse" {...area}>
        <g id={`${id}lights`} shapeRendering="optimizeSpeed">
          {tiles.map((tile) => (
            <LitTile
              key={tile}
              lattice={lattice}
              tile={tile}
              visited={lights.tiles.get(tile)?.marks}
            />
          ))}
        </g>
        {rings((share) => share * REMEMBERED)}
        <circle transform={translate(player)} r={SIGHT} fill={`url(#${id}lamp)`} />
      </mask>
      <mask id={`${id}unseen`} maskUnits="userSpaceOnUse" {...area}>
        <rect {...area} fill="#fff" />
        {rings((share) => 1 - share)}
      </mask>
      <rect {...area} fill={paint.fog} mask={`url(#${id}unseen)`} pointerEvents="none" />
      <g mask={`url(#${id}seen)`}>{children}</g>
    </>
  );
}
