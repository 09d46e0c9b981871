'use client';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Box } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { pointText } from '../../core/geometry/paths.js';
import { themed } from '../../drawing/paint.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import type { MazeState } from './rules/state.js';
import { SIGHT, type Lights } from './useSight.js';

interface FogProps {
  readonly state: MazeState;
  readonly lights: Lights;
  readonly tiles: readonly number[];
  readonly drawn: Box;
  readonly children: ReactNode;
}

/** Shows its children clearly near the player, faintly where they were seen before, and nowhere else. */
export function Fog({
  state: { maze, step },
  lights,
  tiles,
  drawn: [x, y, right, bottom],
  children,
}: FogProps): ReactElement {
  const id = useId().replace(/\W/g, '');
  const area = { x, y, width: right - x, height: bottom - y };
  const here = `M${pointText(geometryOf(maze.lattice).center(step.cell))}h0`;
  const seen = (color: string): ReactElement => (
    <TiledPath tiles={tiles} strand={lights} stroke={color} strokeWidth={2 * SIGHT} />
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
