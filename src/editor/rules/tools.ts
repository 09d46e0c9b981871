import { exists, isBridge } from '../../core/board.js';
import { doorBetween, type Maze } from '../../core/grid.js';
import type { Edge, Outcome, Target } from './outcome.js';
import {
  flipCoin,
  flipGoal,
  itemAt,
  moveGoal,
  moveKey,
  moveStart,
  withDoor,
  withoutDoor,
} from './ends-and-items.js';
import { link, pieceAt, place, type PieceTool } from './placing.js';
import { liesInPassage, piecesBetween, withoutPieces } from './rule-pieces.js';
import { flipWall, opened, passageAt, setBlock, withoutBridge } from './walls.js';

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

/** Those, or one that rules bring. `'link'` gives one piece the number of another. */
export type AnyTool = EditTool | PieceTool | 'link';

/** What a press means. `key` is the door whose key the key tool moves. */
export interface Press extends Target {
  readonly tool: AnyTool;
  readonly key: number;
  /** Where its drag began, or the first of its two presses. */
  readonly from?: Target;
}

export const isSameTool = (a: AnyTool, b: AnyTool): boolean =>
  typeof a === 'object' && typeof b === 'object'
    ? a.rule.name === b.rule.name && a.kind === b.kind
    : a === b;

export const drawsWalls = (tool: AnyTool): tool is 'path' | 'wall' =>
  tool === 'path' || tool === 'wall';

/** Where the pieces of a tool stand, if it has any. */
export const piecesStandOn = (tool: AnyTool): PieceTool['on'] | undefined =>
  typeof tool === 'object' ? tool.on : undefined;

export const takesTwoPresses = (tool: AnyTool): boolean =>
  tool === 'link' || piecesStandOn(tool) === 'pair';

/** Whether a tool acts on the side of a cell, and not on the cell. */
export const aimsAtEdges = (maze: Maze, tool: AnyTool): boolean =>
  tool === 'door' || piecesStandOn(tool) === 'passage' || (drawsWalls(tool) && !maze.solid);

/** Whether it acts on whatever is there, in the cell or at its side. */
export const aimsAtThings = (tool: AnyTool): boolean => tool === 'erase' || tool === 'link';

function doorAt(maze: Maze, edge: Edge): number {
  const passage = passageAt(maze, edge);
  return passage ? doorBetween(maze, ...passage) : -1;
}

function flipDoor(maze: Maze, edge: Edge): Outcome {
  const door = doorAt(maze, edge);
  if (door >= 0) return withoutDoor(maze, door);
  const next = opened(maze, edge);
  if (typeof next === 'string') return next;
  const passage = passageAt(next, edge)!;
  return piecesBetween(next, ...passage).length ? 'cellTaken' : withDoor(next, passage);
}

function erase(maze: Maze, target: Target): Outcome {
  const { cell, edge } = target;
  const door = edge ? doorAt(maze, edge) : -1;
  if (door >= 0) return withoutDoor(maze, door);
  const piece = pieceAt(maze, target);
  const item = maze.items?.[itemAt(maze, cell)];
  if (piece && (!item || liesInPassage(maze, piece)))
    return withoutPieces(maze, (each) => each === piece);
  if (item) return item.kind === 'coin' ? flipCoin(maze, cell) : withoutDoor(maze, item.door);
  if (maze.goals.includes(cell)) return flipGoal(maze, cell);
  return isBridge(maze, cell) ? withoutBridge(maze, cell) : 'nothingToErase';
}

export function press(maze: Maze, given: Press): Outcome {
  const { tool, cell, edge, key } = given;
  if (aimsAtEdges(maze, tool) && !edge) return maze;
  if (typeof tool === 'object') return place(maze, tool, given, given.from);
  switch (tool) {
    case 'link':
      return link(maze, given, given.from);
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
