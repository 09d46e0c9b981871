import { follow } from './board.js';
import { doorBetween, type Maze } from './grid.js';
import type { Direction } from './types.js';

/** All that the rules need to know of someone in a maze. */
export interface Walker {
  readonly cell: number;
  /** The items picked up: a bit for each index of `maze.items`. A key is kept after use. */
  readonly held: number;
}

/** Someone who has come to a cell, and has picked up whatever lies there. */
export function walkerAt({ items = [] }: Maze, cell: number, held = 0): Walker {
  const item = items.findIndex((item) => item.cell === cell);
  return { cell, held: item < 0 ? held : held | (1 << item) };
}

export const walkerAtStart = (maze: Maze): Walker => walkerAt(maze, maze.start);

/** Whether a door, an index of `maze.doors`, is shut to someone who holds these items. */
export const isLocked = ({ items = [] }: Maze, held: number, door: number): boolean =>
  items.some((item, at) => item.door === door && !(held & (1 << at)));

export const coinsLeft = ({ items = [] }: Maze, held: number): number =>
  items.filter(({ kind }, at) => kind === 'coin' && !(held & (1 << at))).length;

/**
 * The one rule for taking a step: the game, a save that is loaded and `verifyRoute` all follow it.
 * Gives the walker after the step, or what is in the way.
 */
export function takeStep(
  maze: Maze,
  { cell, held }: Walker,
  direction: Direction,
): Walker | 'wall' | 'door' {
  const to = follow(maze, cell, direction);
  if (to < 0) return 'wall';
  return isLocked(maze, held, doorBetween(maze, cell, to)) ? 'door' : walkerAt(maze, to, held);
}

/** On a goal, with every coin. Until then a goal is a cell like any other. */
export const hasArrived = (maze: Maze, { cell, held }: Walker): boolean =>
  maze.goals.includes(cell) && !coinsLeft(maze, held);
