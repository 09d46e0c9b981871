import { openPassages } from '../../core/board.js';
import { DIRECTIONS } from '../../core/direction.js';
import { distance, headingOf, turnBetween, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Direction } from '../../core/types.js';
import type { MazeState } from './rules/state.js';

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
