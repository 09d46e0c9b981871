import { follow, openDirections } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import { MazeError, orRefusal } from '../../../core/error.js';
import type { Maze } from '../../../core/grid.js';
import type { Played } from '../../../core/play/engine.js';
import { playTurn } from '../../../core/play/turn.js';
import type { Direction } from '../../../core/types.js';
import type { MazeState, Step } from './state.js';

/**
 * The passage that a direction means. Where a cell has no side that way, as a hexagon has none
 * straight up, it is the only open passage next to that direction.
 */
export function intended(maze: Maze, cell: number, direction: Direction): Direction {
  const { slots, neighbor, hasDiagonals } = maze.lattice;
  if (!hasDiagonals) return direction;
  for (let slot = 0; slot < slots; slot++) {
    if (neighbor(cell, slot) >= 0 && maze.lattice.direction(cell, slot) === direction)
      return direction;
  }
  const near = openDirections(maze, cell).filter((way) =>
    [1, 7].includes((DIRECTIONS.indexOf(way) - DIRECTIONS.indexOf(direction)) & 7),
  );
  return near.length === 1 ? near[0] : direction;
}

/** A turn of one step that no rule had any part in. */
const isPlainStep = ({ passed, effects, walker }: Played, from: Step): boolean =>
  passed.length === 1 && !effects.length && !walker.lostTo && walker.states === from.states;

/** Where a corridor goes on after a step; undefined at a junction, a dead end or a goal, and wherever a rule acts. */
function onward(maze: Maze, step: Step): Direction | undefined {
  const ways = openDirections(maze, step.cell);
  if (ways.length !== 2 || maze.goals.includes(step.cell)) return;
  const way = ways.find((each) => follow(maze, step.cell, each) !== step.previous?.cell);
  if (!way || !step.played) return way;
  // A puzzle's turns that matter are the player's own to make.
  const next = orRefusal(() => playTurn(maze, step, way));
  const isIdle = !(next instanceof MazeError) && !next.blockedBy && isPlainStep(next, step);
  return isIdle && isPlainStep(step.played, step.previous!) ? way : undefined;
}

/** The moves of a run. It goes a step at a time, so that the host hears of each and may act on it. */
export function* runFrom(
  stateNow: () => MazeState,
  first: Direction,
): Iterable<{ type: 'move'; direction: Direction }> {
  const start = stateNow().step.cell;
  let direction: Direction | undefined = first;
  while (direction) {
    const before = stateNow().step;
    yield { type: 'move', direction };
    const { maze, step } = stateNow();
    // A bump ends it, and so does a callback that has moved the player.
    if (step.previous !== before) return;
    // It stops at an item. And a ring with no junction would go on for ever.
    if (step.held !== before.held || step.cell === start) return;
    direction = onward(maze, step);
  }
}
