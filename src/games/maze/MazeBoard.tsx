'use client';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { contains, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { LOOK } from '../../core/geometry/look.js';
import { linkPath } from '../../core/geometry/paths.js';
import { tilesIn } from '../../core/geometry/tiles.js';
import { findCell } from '../../core/grid.js';
import type { Camera } from '../../drawing/camera.js';
import { GOAL, PLAYER, SOLUTION, themed, translate } from '../../drawing/paint.js';
import { linksOf, strandTo, type Strand } from '../../drawing/strands.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import { Walls } from '../../drawing/Walls.js';
import { useIncremental } from '../../shell/state/effects.js';
import type { Inside } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { Fog } from './Fog.js';
import { treeOf } from './rules/solution.js';
import type { MazeState, Step } from './rules/state.js';
import type { MazeViewOptions } from './types.js';
import { useGlide } from './useGlide.js';
import type { Sight } from './useSight.js';

/** Bare text, such as an emoji, would draw nothing in SVG. It is scaled down, since browsers enlarge very small type. */
const asArtwork = (node: ReactNode): ReactNode =>
  typeof node === 'string' ? (
    <text y={7} fontSize={20} textAnchor="middle" transform="scale(.033)">
      {node}
    </text>
  ) : (
    node
  );

interface LayerProps {
  readonly state: MazeState;
  readonly tiles: readonly number[];
}

function Trail({ state: { maze, step }, tiles }: LayerProps): ReactElement {
  const tree = useMemo(
    () =>
      linksOf<Step>(
        maze.lattice,
        { depth: (at) => at.moves, parent: (at) => at.previous! },
        (at) => at.cell,
      ),
    [maze],
  );
  const strand = useIncremental<Strand<Step>>((last) => strandTo(tree, step, tiles, last));
  return (
    <TiledPath
      className="rmk-trail"
      data-part="trail"
      tiles={tiles}
      strand={strand}
      stroke={themed('trail', PLAYER)}
      strokeOpacity={0.3}
      strokeWidth={0.3}
    />
  );
}

function Solution({ state: { maze, step }, tiles }: LayerProps): ReactElement {
  const tree = useMemo(() => {
    const { depths, parents } = treeOf(maze);
    return linksOf<number>(
      maze.lattice,
      { depth: (cell) => Math.max(0, depths[cell] - 1), parent: (cell) => parents[cell] },
      (cell) => cell,
    );
  }, [maze]);
  const strand = useIncremental<Strand<number>>((last) => strandTo(tree, step.cell, tiles, last));
  return (
    <TiledPath
      className="rmk-solution"
      data-part="solution"
      tiles={tiles}
      strand={strand}
      stroke={SOLUTION}
      strokeWidth={0.12}
    />
  );
}

interface MazeBoardProps {
  readonly inside: Inside<MazeTypes>;
  readonly props: MazeViewOptions;
  readonly camera: Camera;
  readonly corner: Point;
  readonly dragging: boolean;
  readonly sight: Sight;
}

/** What lies on the board, as far as the camera sees it. */
export function MazeBoard({
  inside: { store, session, options },
  props,
  camera,
  corner,
  dragging,
  sight,
}: MazeBoardProps): ReactElement {
  const { state } = session;
  const { maze, step, hint = -1 } = state;
  const { lattice } = maze;
  const geometry = geometryOf(lattice);
  const drawn = camera.drawnFrom(corner);
  const tiles = tilesIn(geometry, drawn);
  const { cameraRef, playerRef } = useGlide(store, session, camera, corner, dragging);

  const placing = (cell: number) => {
    const { x, y } = lattice.cellAt(cell);
    return { transform: translate(geometry.center(cell)), 'data-x': x, 'data-y': y };
  };
  const piece = (part: string, key: string | number, cell: number, node: ReactNode): ReactNode =>
    cell >= 0 &&
    // A lone goal stays mounted out of view, so that a page can always read where it is.
    (contains(drawn, geometry.center(cell)) || (part === 'goal' && maze.goals.length === 1)) &&
    sight.hasSeen(cell) && (
      <g
        key={key}
        className={`rmk-${part}`}
        data-part={part}
        fill="currentColor"
        {...placing(cell)}
      >
        {asArtwork(node)}
      </g>
    );
  const ground = (
    <>
      <Walls board={maze} tiles={tiles} />
      {props.showTrail !== false && <Trail state={state} tiles={tiles} />}
    </>
  );

  return (
    <g ref={cameraRef} transform={translate([-corner[0], -corner[1]])}>
      {sight.lights ? (
        <Fog state={state} lights={sight.lights} tiles={tiles} drawn={drawn}>
          {ground}
        </Fog>
      ) : (
        ground
      )}
      {(options.showSolution || state.status === 'solving') && (
        <Solution state={state} tiles={tiles} />
      )}
      {hint >= 0 && (
        <g className="rmk-hint" data-part="hint" stroke={SOLUTION} strokeWidth={0.12}>
          <path d={linkPath(lattice, step.cell, hint)} />
          <circle r={0.17} fill={SOLUTION} {...placing(hint)} />
        </g>
      )}
      {maze.goals.map((goal) =>
        piece(
          'goal',
          goal,
          goal,
          props.goalMarker ?? <path d={`M0 0${LOOK.goalPath}`} fill={GOAL} />,
        ),
      )}
      {props.markers?.map(({ key, cell, node }) =>
        piece('marker', key, findCell(maze, cell), node),
      )}
      <g
        ref={playerRef}
        className="rmk-player"
        data-part="player"
        fill="currentColor"
        {...placing(step.cell)}
      >
        <g>{asArtwork(props.player) ?? <circle r={LOOK.playerRadius} fill={PLAYER} />}</g>
      </g>
    </g>
  );
}
