import type { ReactElement } from 'react';
import type { Geometry, Point } from '../../core/geometry/geometry.js';
import { LOOK } from '../../core/geometry/look.js';
import { pointText, rounded } from '../../core/geometry/paths.js';
import type { Camera } from '../../drawing/camera.js';
import { GOAL, PLAYER } from '../../drawing/paint.js';

const SIDE = 11;
const PADDING = 0.9;

interface OverviewProps {
  readonly geometry: Geometry;
  readonly camera: Camera;
  readonly corner: Point;
  readonly player: Point;
  readonly goals: readonly Point[];
}

/** The whole board in small: where the view, the player and the goals are. */
export function Overview({ geometry, camera, corner, player, goals }: OverviewProps): ReactElement {
  const scale = SIDE / Math.max(geometry.width, geometry.height);
  const small = ([x, y]: Point): string => pointText([x * scale, y * scale]);
  const frame = (from: Point, { width, height }: Camera | Geometry): string =>
    `M${small(from)}h${rounded(width * scale)}v${rounded(height * scale)}h${rounded(-width * scale)}z`;
  const [width, height] = [geometry.width, geometry.height].map((side) =>
    rounded(side * scale + 2 * PADDING),
  );
  // It keeps out of the corner that the player is in.
  const side =
    player[0] > geometry.width - camera.width / 3 && player[1] < camera.height / 3
      ? 'left'
      : 'right';
  return (
    <svg
      className="rmk-overview"
      data-side={side}
      aria-hidden
      width="72"
      viewBox={`${-PADDING} ${-PADDING} ${width} ${height}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={frame([0, 0], geometry)} stroke="#888" strokeWidth="0.12" />
      <path d={frame(corner, camera)} fill="#8885" />
      <path
        d={goals.map((goal) => `M${small(goal)}${LOOK.goalPath}`).join('')}
        fill={GOAL}
        stroke={GOAL}
        strokeWidth="0.5"
      />
      <path d={`M${small(player)}h0`} stroke={PLAYER} strokeWidth="1.2" />
    </svg>
  );
}
