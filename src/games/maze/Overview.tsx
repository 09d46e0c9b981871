'use client';
import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { pointText, rounded } from '../../core/geometry/paths.js';
import type { Camera } from '../../drawing/camera.js';
import { translate, type Paint } from '../../drawing/paint.js';
import { TiledPath } from './TiledPath.js';
import { drawWay, type DrawnWay, type Tree } from './way.js';
import { useIncremental } from '../../shell/hooks.js';
import type { Sight } from './Fog.js';
import type { MazeState, Step } from './rules/state.js';

const SIDE = 11;
const PADDING = 0.9;
/** The map is this many spots a side, so that it costs the same for any board, walk or number of goals. */
const SPOTS = 56;
/** On a huge board the window would be too small to see. */
const LEAST_WINDOW = 1.3;

interface OverviewProps {
  readonly state: MazeState;
  readonly camera: Camera;
  readonly corner: Point;
  readonly sight: Sight;
  readonly paint: Paint;
}

/** The whole board in small: the view, the way walked, the player and the goals. */
export function Overview({
  state: { maze, step },
  camera,
  corner,
  sight,
  paint,
}: OverviewProps): ReactElement {
  const geometry = geometryOf(maze.lattice);
  const scale = SIDE / Math.max(geometry.width, geometry.height);
  const { tree, goals } = useMemo(() => {
    const { center, width, height } = geometryOf(maze.lattice);
    const spotOf = (cell: number): number => {
      const [x, y] = center(cell).map((place) =>
        Math.floor((place * SPOTS) / Math.max(width, height)),
      );
      return y * SPOTS + x;
    };
    const tree: Tree<Step> = {
      depth: (at) => at.moves,
      parent: (at) => at.previous!,
      markOf: (at) => spotOf(at.previous!.cell),
      tileOf: () => 0,
      pathOf: (spot) =>
        `M${pointText([((spot % SPOTS) + 0.5) * (SIDE / SPOTS), (Math.floor(spot / SPOTS) + 0.5) * (SIDE / SPOTS)])}h0`,
    };
    return { tree, goals: [...new Map(maze.goals.map((goal) => [spotOf(goal), goal])).values()] };
  }, [maze]);
  const walked = useIncremental<DrawnWay<Step>>((last) => drawWay(tree, step, [0], last));

  const player = geometry.center(step.cell);
  const dot = (cell: number): string =>
    `M${geometry
      .center(cell)
      .map((place) => rounded(place * scale))
      .join(' ')}h0`;
  const [width, height] = [geometry.width, geometry.height].map((side) => rounded(side * scale));
  const [across, down] = [camera.width, camera.height].map((side) =>
    Math.max(LEAST_WINDOW, side * scale),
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
      width="120"
      viewBox={`${-PADDING} ${-PADDING} ${rounded(width + 2 * PADDING)} ${rounded(height + 2 * PADDING)}`}
      fill="none"
      strokeLinecap="round"
    >
      <rect
        width={width}
        height={height}
        rx={maze.lattice.shape === 'circle' ? width / 2 : 0.2}
        fill="#8882"
        stroke="#888"
        strokeWidth="0.1"
      />
      <rect
        transform={translate([
          (corner[0] + camera.width / 2) * scale - across / 2,
          (corner[1] + camera.height / 2) * scale - down / 2,
        ])}
        width={rounded(across)}
        height={rounded(down)}
        fill="#8883"
        stroke="#888"
        strokeWidth="0.08"
      />
      <TiledPath
        tiles={[0]}
        way={walked}
        stroke={paint.trail}
        strokeOpacity="0.6"
        strokeWidth="0.32"
      />
      <path
        d={goals.filter(sight.hasSeen).map(dot).join('')}
        stroke={paint.goal}
        strokeWidth={goals.length > 9 ? 0.25 : 1}
        strokeLinecap="square"
      />
      <path d={dot(step.cell)} stroke={paint.player} strokeWidth="0.75" />
    </svg>
  );
}
