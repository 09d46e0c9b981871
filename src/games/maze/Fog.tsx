'use client';
import { useId, useMemo, type ReactElement, type ReactNode } from 'react';
import { boxAround, distance, type Box } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { pointText } from '../../core/geometry/paths.js';
import { tileAt } from '../../core/geometry/tiles.js';
import { themed } from '../../drawing/paint.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import type { MazeState } from './rules/index.js';

/** How far the player sees, in cells. */
const SIGHT = 2.6;

/** Whether a cell is near one that the player has stood on. */
export function wasSeen({ maze, visited }: MazeState, cell: number): boolean {
  const { center, around } = geometryOf(maze.lattice);
  const point = center(cell);
  return around(boxAround(point, SIGHT)).some(
    (other) => visited.set.has(other) && distance(point, center(other)) < SIGHT,
  );
}

/** A dot of light for each visited cell, by tile. Each call adds only the cells that are new. */
function createLights(
  { lattice }: MazeState['maze'],
  visited: readonly number[],
): () => (tile: number) => string {
  const paths = new Map<number, string>();
  const pathOf = (tile: number): string => paths.get(tile) ?? '';
  let lit = 0;
  return () => {
    for (; lit < visited.length; lit++) {
      const point = geometryOf(lattice).center(visited[lit]);
      paths.set(tileAt(point), `${pathOf(tileAt(point))}M${pointText(point)}h0`);
    }
    return pathOf;
  };
}

interface FogProps {
  readonly state: MazeState;
  readonly tiles: readonly number[];
  readonly drawn: Box;
  readonly children: ReactNode;
}

/** Shows its children clearly near the player, faintly where they were seen before, and nowhere else. */
export function Fog({
  state: { maze, visited, step },
  tiles,
  drawn: [x, y, right, bottom],
  children,
}: FogProps): ReactElement {
  const id = useId().replace(/\W/g, '');
  const lights = useMemo(() => createLights(maze, visited.list), [maze, visited]);
  const area = { x, y, width: right - x, height: bottom - y };
  const here = `M${pointText(geometryOf(maze.lattice).center(step.cell))}h0`;
  const seen = (color: string): ReactElement => (
    <TiledPath tiles={tiles} pathOf={lights()} stroke={color} strokeWidth={2 * SIGHT} />
  );
  return (
    <>
      <mask id={`${id}seen`} className="rmk-mask" maskUnits="userSpaceOnUse" {...area}>
        {seen('#888')}
        <path d={here} stroke="#fff" strokeWidth={2 * SIGHT} />
      </mask>
      <mask id={`${id}unseen`} className="rmk-mask" maskUnits="userSpaceOnUse" {...area}>
        <rect {...area} fill="#fff" />
        {seen('#000')}
      </mask>
      <rect
        {...area}
        fill={themed('fog', '#7d859655')}
        mask={`url(#${id}unseen)`}
        pointerEvents="none"
      />
      <g mask={`url(#${id}seen)`}>{children}</g>
    </>
  );
}
