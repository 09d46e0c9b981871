'use client';
import { useMemo, type ReactElement } from 'react';
import { cellsIn, contains, type Box, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { rounded } from '../../core/geometry/paths.js';
import { tilesIn } from '../../core/geometry/tiles.js';
import { findCell, type Maze } from '../../core/grid.js';
import { coinsLeft } from '../../core/walk.js';
import type { Camera } from '../../drawing/camera.js';
import { paintOf, translate } from '../../drawing/paint.js';
import { PlacedParts } from '../../drawing/RuleArt.js';
import { traitsOf, Walls } from '../../drawing/Walls.js';
import { Faced } from '../../shell/Faced.js';
import type { View } from '../../shell/parts/view.js';
import type { Store } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import { Fog, type Sight } from './Fog.js';
import { Ball, Goal, Items, Piece, placing } from './pieces.js';
import { RulePieces } from './RulePieces.js';
import type { MazeState } from './rules/state.js';
import type { MazeViewOptions } from './types.js';
import { useGlide } from './useGlide.js';
import { Hint, Solution, Trail } from './Ways.js';

/** With more cells in view, artwork in each is too small to see, and would slow every move. */
const MOST_CELLS_WITH_GROUND_IN_PLAY = 4500;
/** A few goals get a glow, which grows with the view so that they are found at once. */
const GLOWING_GOALS = 4;
const GLOW_SHARE = 1 / 17;

/** The goals in a box. It costs what the box or the goals cost, whichever is less. */
function goalsIn(maze: Maze, box: Box, all: ReadonlySet<number>): readonly number[] {
  const geometry = geometryOf(maze.lattice);
  // A lone goal stays mounted out of view, so that a page can always read where it is.
  if (all.size === 1) return maze.goals;
  return all.size > (box[2] - box[0]) * (box[3] - box[1])
    ? cellsIn(geometry, box).filter((cell) => all.has(cell))
    : maze.goals.filter((goal) => contains(box, geometry.center(goal)));
}

/** The props that decide how a board is drawn. */
type MazeLook = Pick<
  MazeViewOptions,
  'theme' | 'showTrail' | 'player' | 'facing' | 'goalMarker' | 'coinMarker' | 'artwork' | 'markers'
>;

interface MazeBoardProps {
  readonly state: MazeState;
  readonly round: number;
  /** A replay has none. */
  readonly store?: Store<MazeTypes>;
  readonly showSolution?: boolean;
  readonly view: Pick<View<MazeLook, unknown>, 'props' | 'paint'>;
  readonly camera: Camera;
  readonly corner: Point;
  readonly dragging?: boolean;
  readonly sight: Sight;
  readonly reviewing?: boolean;
}

/** What lies on the board, as far as the camera sees it. */
export function MazeBoard({
  state,
  round,
  store,
  showSolution,
  view: { props, paint },
  camera,
  corner,
  dragging = false,
  sight,
  reviewing = false,
}: MazeBoardProps): ReactElement {
  const { maze, step, hint } = state;
  const geometry = geometryOf(maze.lattice);
  const drawn = camera.drawnFrom(corner);
  const tiles = tilesIn(geometry, drawn);
  const { cameraRef, playerRef } = useGlide(store, { state, round }, camera, corner, dragging);
  const allGoals = useMemo(() => new Set(maze.goals), [maze]);
  const goals = goalsIn(maze, drawn, allGoals).filter(sight.hasSeen);
  const coinsDue = coinsLeft(maze, step.held);
  const glow = Math.max(camera.width, camera.height) * GLOW_SHARE;

  const showsGround = camera.width * camera.height <= MOST_CELLS_WITH_GROUND_IN_PLAY;

  const floor = useMemo(
    () =>
      state.floor.length > 0 && (
        <g pointerEvents="none">
          <PlacedParts parts={state.floor} />
        </g>
      ),
    [state.floor],
  );
  const ground = (
    <Walls
      board={maze}
      tiles={tiles}
      artwork={showsGround ? props.artwork : undefined}
      paint={paintOf(props.theme, traitsOf(maze).bridged)}
    >
      {floor}
      {(props.showTrail !== false || reviewing) && (
        <Trail state={state} tiles={tiles} paint={paint} bold={reviewing} />
      )}
    </Walls>
  );
  return (
    <g
      ref={cameraRef}
      className={camera.follows ? 'rmk-camera' : undefined}
      transform={translate([-corner[0], -corner[1]])}
    >
      {allGoals.size <= GLOWING_GOALS &&
        props.goalMarker == null &&
        !coinsDue &&
        !maze.rules &&
        goals.flatMap((goal) =>
          [1, 0.65].map((share) => (
            <circle
              key={`${goal} ${share}`}
              className="rmk-flourish"
              transform={translate(geometry.center(goal))}
              r={rounded(glow * share)}
              fill={paint.goal}
              fillOpacity={0.2}
            />
          )),
        )}
      {sight.lights && !reviewing ? (
        <Fog
          lattice={maze.lattice}
          lights={sight.lights}
          player={geometry.center(step.cell)}
          drawn={drawn}
          paint={paint}
        >
          {ground}
        </Fog>
      ) : (
        ground
      )}
      {(showSolution || state.status === 'solving') && (
        <Solution state={state} tiles={tiles} paint={paint} />
      )}
      {hint && <Hint state={state} turn={hint} paint={paint} />}
      {goals.map((goal) => (
        <Piece key={goal} part="goal" maze={maze} cell={goal}>
          <Goal
            paint={paint}
            marker={props.goalMarker}
            coinsDue={coinsDue}
            isShut={step.scene.isGoalShut}
          />
        </Piece>
      ))}
      <Items maze={maze} held={step.held} hasSeen={sight.hasSeen} looks={props} />
      {maze.rules && (
        <RulePieces
          key={round}
          maze={maze}
          step={step}
          artwork={props.artwork}
          hasSeen={reviewing ? () => true : sight.hasSeen}
          turnMs={state.status === 'solving' ? state.pace!.tickMs : undefined}
        />
      )}
      {props.markers?.map(({ key, cell: place, node }) => {
        const cell = findCell(maze, place);
        return (
          cell >= 0 &&
          contains(drawn, geometry.center(cell)) &&
          sight.hasSeen(cell) && (
            <Piece key={key} part="marker" maze={maze} cell={cell}>
              {node}
            </Piece>
          )
        );
      })}
      <g
        ref={playerRef}
        className="rmk-player"
        data-part="player"
        fill="currentColor"
        {...placing(maze, step.cell)}
      >
        <g>
          {props.player == null ? (
            <Ball paint={paint} heading={state.heading} status={state.status} />
          ) : (
            <Faced facing={props.facing} heading={state.heading}>
              {props.player}
            </Faced>
          )}
        </g>
      </g>
    </g>
  );
}
