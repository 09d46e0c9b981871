import { follow } from './board.js';
import type { Maze } from './grid.js';
import type { Direction } from './types.js';

/** All that the rules need to know of someone in a maze. */
export interface Walker {
  readonly cell: number;
}

export const walkerAtStart = (maze: Maze): Walker => ({ cell: maze.start });

/**
 * The one rule for taking a step: the game, a save that is loaded and `verifyRoute` all follow it.
 * Gives the walker after the step, or what is in the way.
 */
export function takeStep(maze: Maze, walker: Walker, direction: Direction): Walker | 'wall' {
  const cell = follow(maze, walker.cell, direction);
  return cell < 0 ? 'wall' : { cell };
}

export const hasArrived = (maze: Maze, { cell }: Walker): boolean => maze.goals.includes(cell);
