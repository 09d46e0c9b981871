import { follow, openDirections } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import type { Maze } from '../../../core/grid.js';
import type { Direction } from '../../../core/types.js';
import type { Step } from './state.js';

/** Where a corridor goes on after a step; undefined at a junction, a dead end or a goal. */
export function onward(maze: Maze, step: Step): Direction | undefined {
  const ways = openDirections(maze, step.cell);
  if (ways.length !== 2 || maze.goals.includes(step.cell)) return;
  return ways.find((way) => follow(maze, step.cell, way) !== step.previous?.cell);
}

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
