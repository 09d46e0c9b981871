'use client';
import { openPassages } from '../../core/board.js';
import { DIRECTIONS } from '../../core/direction.js';
import { distance, headingOf, turnBetween, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Direction } from '../../core/types.js';
import type { Camera } from '../../drawing/camera.js';
import { useRoundState } from '../../shell/hooks.js';
import type { Gestures } from '../../shell/input/useGestures.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { passedTo, type MazeState } from './rules/state.js';
import type { MazeGame } from './types.js';

/** A swipe takes a passage that lies within this angle of it, in turns: 50 degrees. */
const SWIPE_TOLERANCE = 50 / 360;
/** A drag passes a doorway once it is this much nearer the far cell, so that it cannot flutter. */
const DRAG_SLACK = 0.1;

/** The open passages of the player's cell, as they lie on screen. */
function passagesOf({
  maze,
  step: { cell },
}: MazeState): { direction: Direction; doorway: Point; beyond: Point }[] {
  const { lattice } = maze;
  const { side, center } = geometryOf(lattice);
  return openPassages(maze, cell).map(({ slot, direction, to: beyond }) => {
    const [from, to] = side(cell, slot)!;
    return {
      direction,
      doorway: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
      beyond: center(beyond),
    };
  });
}

/** The passage that a swipe aims at; failing that its plain direction, which may well be a wall. */
export function directionOfSwipe(state: MazeState, heading: number): Direction {
  const { lattice } = state.maze;
  const here = geometryOf(lattice).center(state.step.cell);
  const ways = lattice.hasDiagonals ? 8 : 4;
  let aimed = DIRECTIONS[((Math.round(heading * ways) % ways) * 8) / ways];
  let least = SWIPE_TOLERANCE;
  for (const { direction, doorway } of passagesOf(state)) {
    const turn = turnBetween(heading, headingOf(here, doorway));
    if (turn < least) [aimed, least] = [direction, turn];
  }
  return aimed;
}

/** The passage that brings the player nearer to a point, if one does. */
export function directionOfDrag(state: MazeState, point: Point): Direction | undefined {
  let least = distance(geometryOf(state.maze.lattice).center(state.step.cell), point) - DRAG_SLACK;
  let aimed;
  for (const { direction, beyond } of passagesOf(state)) {
    if (distance(beyond, point) < least) [aimed, least] = [direction, distance(beyond, point)];
  }
  return aimed;
}

/** A press this near the player drags it: in cells, or in pixels where cells are small. */
const GRAB_CELLS = 0.6;
const GRAB_PX = 16;
const MOST_STEPS_A_DRAG = 64;

export interface Dragging {
  /** Where the camera's window lies. */
  readonly corner: Point;
  readonly dragging: boolean;
  readonly grab: Gestures['grab'];
}

/** Lets the player be dragged. The camera holds still meanwhile, so that the player stays under the finger. */
export function useDrag(game: MazeGame, camera: Camera): Dragging {
  const {
    store,
    session: { state, round },
  } = internalsOf<MazeTypes>(game);
  const player = geometryOf(state.maze.lattice).center(state.step.cell);
  const [stillCorner, holdCamera] = useRoundState<Point>(store, round);
  const corner = stillCorner ?? camera.cornerFor(player);
  const inView = (value: number, size: number): number => Math.max(0, Math.min(size, value));

  /** Returns false once a slide or a jump has carried the player out from under the finger. */
  function dragTo([x, y]: Point): boolean {
    const target: Point = [
      corner[0] + inView(x, camera.width),
      corner[1] + inView(y, camera.height),
    ];
    for (let left = MOST_STEPS_A_DRAG; left && store.get().round === round; left--) {
      const { state } = store.get();
      const way = directionOfDrag(state, target);
      if (way) game.move(way);
      const { step } = store.get().state;
      if (step === state.step) break;
      if (passedTo(step).length > 1) return false;
    }
    return true;
  }
  return {
    corner,
    dragging: !!stillCorner,
    grab([x, y], pixel) {
      if (
        !(distance([x + corner[0], y + corner[1]], player) < Math.max(GRAB_CELLS, GRAB_PX * pixel))
      )
        return;
      holdCamera(corner);
      let isHeld = true;
      return (point) => {
        if (!point) holdCamera(null);
        else isHeld &&= dragTo(point);
      };
    },
  };
}
