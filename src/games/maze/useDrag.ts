'use client';
import { distance, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Camera } from '../../drawing/camera.js';
import type { Gestures } from '../../shell/input/useGestures.js';
import { insideOf } from '../../shell/state/useGame.js';
import { useRoundState } from '../../shell/state/useRoundState.js';
import type { MazeTypes } from './definition.js';
import { directionOfDrag } from './pointing.js';
import type { MazeGame } from './types.js';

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
  } = insideOf<MazeTypes>(game);
  const player = geometryOf(state.maze.lattice).center(state.step.cell);
  const [stillCorner, holdCamera] = useRoundState<Point>(store, round);
  const corner = stillCorner ?? camera.cornerFor(player);
  const inView = (value: number, size: number): number => Math.max(0, Math.min(size, value));

  function dragTo([x, y]: Point): void {
    const target: Point = [
      corner[0] + inView(x, camera.width),
      corner[1] + inView(y, camera.height),
    ];
    store.batch(() => {
      for (let left = MOST_STEPS_A_DRAG; left && store.get().round === round; left--) {
        const { state } = store.get();
        const way = directionOfDrag(state, target);
        if (way) game.move(way);
        if (store.get().state.step === state.step) break;
      }
    });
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
      return (point) => (point ? dragTo(point) : holdCamera(null));
    },
  };
}
