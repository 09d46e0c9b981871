import { cellThrough, exists, isBridge, isOpen } from '../../core/board.js';
import { doorBetween, type Maze } from '../../core/grid.js';
import { slotToward } from '../../core/shapes/lattice.js';
import type { Edge, Outcome } from './outcome.js';
import {
  flipCoin,
  flipGoal,
  itemAt,
  moveGoal,
  moveKey,
  moveStart,
  withDoor,
  withoutDoor,
} from './pieces.js';
import { flipWall, setBlock, setWall, withoutBridge } from './walls.js';

/** What a press on the editor's board does. */
export type EditTool =
  'path' | 'wall' | 'start' | 'goal' | 'extraGoal' | 'coin' | 'door' | 'key' | 'erase' | 'pan';

/** In the order of their buttons, and of the digits that choose them. */
export const TOOLS: readonly EditTool[] = [
  'path',
  'wall',
  'start',
  'goal',
  'extraGoal',
  'coin',
  'door',
  'key',
  'erase',
  'pan',
];

/** What a press means. `key` is the door whose key the key tool moves. */
export interface Press {
  readonly tool: EditTool;
  readonly key: number;
  readonly cell: number;
  /** The side that is meant, if any. */
  readonly edge?: Edge;
}

export const drawsWalls = (tool: EditTool): boolean => tool === 'path' || tool === 'wall';

/** Whether a tool acts on the side of a cell, and not on the cell. */
export const aimsAtEdges = (maze: Maze, tool: EditTool): boolean =>
  tool === 'door' || (drawsWalls(tool) && !maze.solid);

/** The same side, seen from a cell that can pass through it. That matters beside a bridge. */
function fromOpenSide(maze: Maze, [cell, slot]: Edge): Edge {
  const other = maze.lattice.neighbor(cell, slot);
  return isOpen(maze, cell, slot) || !exists(maze, other)
    ? [cell, slot]
    : [other, slotToward(maze.lattice, other, cell)];
}

function doorAt(maze: Maze, edge: Edge): number {
  const [cell, slot] = fromOpenSide(maze, edge);
  return isOpen(maze, cell, slot) ? doorBetween(maze, cell, cellThrough(maze, cell, slot)) : -1;
}

function flipDoor(maze: Maze, edge: Edge): Outcome {
  const door = doorAt(maze, edge);
  if (door >= 0) return withoutDoor(maze, door);
  const [cell, slot] = fromOpenSide(maze, edge);
  const isPassage = isOpen(maze, cell, slot);
  if (maze.solid && !isPassage) return 'needsFloor';
  const opened = isPassage ? maze : setWall(maze, edge, false);
  if (typeof opened === 'string') return opened;
  return withDoor(opened, [cell, cellThrough(opened, cell, slot)]);
}

function erase(maze: Maze, { cell, edge }: Press): Outcome {
  const door = edge ? doorAt(maze, edge) : -1;
  if (door >= 0) return withoutDoor(maze, door);
  const item = maze.items?.[itemAt(maze, cell)];
  if (item) return item.kind === 'coin' ? flipCoin(maze, cell) : withoutDoor(maze, item.door);
  if (maze.goals.includes(cell)) return flipGoal(maze, cell);
  return isBridge(maze, cell) ? withoutBridge(maze, cell) : 'nothingToErase';
}

export function press(maze: Maze, given: Press): Outcome {
  const { tool, cell, edge, key } = given;
  if (aimsAtEdges(maze, tool) && !edge) return maze;
  switch (tool) {
    case 'path':
    case 'wall':
      return maze.solid ? setBlock(maze, cell, exists(maze, cell)) : flipWall(maze, edge!);
    case 'start':
      return moveStart(maze, cell);
    case 'goal':
      return moveGoal(maze, cell);
    case 'extraGoal':
      return flipGoal(maze, cell);
    case 'coin':
      return flipCoin(maze, cell);
    case 'door':
      return flipDoor(maze, edge!);
    case 'key':
      // A press on a key chooses that one.
      return maze.items?.[itemAt(maze, cell)]?.kind === 'key' ? maze : moveKey(maze, key, cell);
    case 'erase':
      return erase(maze, given);
    case 'pan':
      return maze;
  }
}

/** The door whose key a press has put in hand, if it has. */
export function keyTaken(before: Maze, after: Maze, { tool, cell }: Press): number | undefined {
  const doors = after.doors?.length ?? 0;
  if (doors > (before.doors?.length ?? 0)) return doors - 1;
  return tool === 'key' ? after.items?.[itemAt(after, cell)]?.door : undefined;
}
