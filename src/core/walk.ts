import { follow } from './board.js';
import { doorBetween, type Maze } from './grid.js';
import { engineOf, type Walker } from './play/engine.js';
import type { Direction } from './types.js';

export type { Walker };

/** Someone who has come to a cell, and has picked up whatever lies there. */
export function walkerAt({ items = [] }: Maze, cell: number, held = 0): Walker {
  const item = items.findIndex((item) => item.cell === cell);
  return { cell, held: item < 0 ? held : held | (1 << item) };
}

/** Someone who has made no turn yet. */
export function walkerAtStart(maze: Maze, cell = maze.start): Walker {
  const walker = walkerAt(maze, cell);
  return maze.rules ? { ...walker, states: engineOf(maze).refereeOf(maze).firstStates } : walker;
}

/** Whether a door, an index of `maze.doors`, is shut to someone who holds these items. */
export const isLocked = ({ items = [] }: Maze, held: number, door: number): boolean =>
  items.some((item, at) => item.door === door && !(held & (1 << at)));

export const coinsLeft = ({ items = [] }: Maze, held: number): number =>
  items.filter(({ kind }, at) => kind === 'coin' && !(held & (1 << at))).length;

/** One step by walls, doors and items alone, of which `playTurn` makes turns. Gives the walker after it, or what is in the way. */
export function takeStep(
  maze: Maze,
  { cell, held }: Walker,
  direction: Direction,
): Walker | 'wall' | 'door' {
  const to = follow(maze, cell, direction);
  if (to < 0) return 'wall';
  return isLocked(maze, held, doorBetween(maze, cell, to)) ? 'door' : walkerAt(maze, to, held);
}

/** On a goal, with every coin and the consent of every rule. Until then a goal is a cell like any other. */
export const hasArrived = (maze: Maze, walker: Walker): boolean =>
  maze.goals.includes(walker.cell) &&
  !coinsLeft(maze, walker.held) &&
  (!maze.rules || engineOf(maze).refereeOf(maze).allowsWin(walker));
