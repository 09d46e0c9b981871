'use client';
import { useId, useMemo, type ReactElement, type ReactNode } from 'react';
import {
  boxAround,
  contains,
  distance,
  type Box,
  type Point,
} from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { rounded } from '../../core/geometry/paths.js';
import { tileAt, tilesIn } from '../../core/geometry/tiles.js';
import type { Lattice } from '../../core/shapes/lattice.js';
import { clearingsAround } from './clearing.js';
import type { Paint } from '../../drawing/paint.js';
import { drawWay, hasMark, type DrawnWay, type Tree } from './way.js';
import { useIncremental } from '../../shell/hooks.js';
import type { MazeState, Visit } from './rules/state.js';

/** How far the player sees in fog, in cells. */
const SIGHT = 2.6;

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

/** The walls end at the first of these distances, and a haze thins in steps from there. They cost far less than a blur. */
const RADII = [2.8, 2.65, 2.5, 2.35];
const HAZE = [1, 0.36, 0.22, 0.1];
/** How much of the fog lies over what was seen before. */
const REMEMBERED = 0.25;

interface FogProps {
  readonly lattice: Lattice;
  readonly lights: Lights;
  readonly player: Point;
  readonly drawn: Box;
  readonly paint: Paint;
  readonly children: ReactNode;
}

/**
 * Shows its children clearly near the player, dimly where they were seen before, and nowhere else.
 * It is plain shapes and one clip, since a mask costs a layer the size of the board in every frame.
 */
export function Fog({ lattice, lights, player, drawn, paint, children }: FogProps): ReactElement {
  const id = useId().replace(/\W/g, '');
  const [left, top, right, bottom] = drawn;
  const litTiles = lights.tiles;
  const outlines = useMemo(() => {
    const { center } = geometryOf(lattice);
    const near: Box = [left - SIGHT, top - SIGHT, right + SIGHT, bottom + SIGHT];
    const visited = tilesIn(geometryOf(lattice), near)
      .flatMap((tile) => Array.from(litTiles.get(tile)?.marks.keys() ?? [], center))
      .filter((point) => contains(near, point));
    return clearingsAround(visited, RADII);
  }, [lattice, litTiles, left, top, right, bottom]);
  const all = `M${left} ${top}H${right}V${bottom}H${left}z`;
  return (
    <>
      <clipPath id={`${id}seen`}>
        <path d={outlines[0]} />
      </clipPath>
      <radialGradient
        id={`${id}lamp`}
        gradientUnits="userSpaceOnUse"
        cx={rounded(player[0])}
        cy={rounded(player[1])}
        r={SIGHT + 1}
      >
        <stop offset="0.5" stopColor={paint.fog} stopOpacity={0} />
        <stop offset="1" stopColor={paint.fog} stopOpacity={REMEMBERED} />
      </radialGradient>
      <g clipPath={`url(#${id}seen)`}>{children}</g>
      {/* Smoothed edges would leave a hairline between two steps. */}
      <g fill={paint.fog} fillRule="evenodd" shapeRendering="crispEdges" pointerEvents="none">
        {outlines.map((outline, at) => (
          <path key={at} d={(outlines[at - 1] ?? all) + outline} fillOpacity={HAZE[at]} />
        ))}
        <path d={outlines[0]} fill={`url(#${id}lamp)`} />
      </g>
    </>
  );
}
