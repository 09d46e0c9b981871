import { exists, isBridge, openDirections, openPassages } from '../core/board.js';
import { doorBetween, type Maze } from '../core/grid.js';
import { guideOf } from '../core/solvers/guide.js';
import { walkerAtStart } from '../core/walk.js';
import { itemName, placeOf } from '../games/maze/speech.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { itemAt } from './rules/pieces.js';
import { cutOffCells } from './rules/reach.js';

/** What a cell holds, where it is and which ways are open. */
export function cellText(maze: Maze, cell: number, labels: MazeEditorLabels): string {
  const item = maze.items?.[itemAt(maze, cell)];
  const names = [
    cell === maze.start && labels.startCell,
    maze.goals.includes(cell) && labels.goal,
    item && itemName(item, labels),
    !exists(maze, cell) && labels.block,
    !!cutOffCells(maze)[cell] && labels.cutOff,
  ];
  return sentences(
    labels.standing(placeOf(maze, cell, labels), openDirections(maze, cell)),
    ...names.map((name) => name && labels.reached(name)),
    isBridge(maze, cell) && labels.onBridge,
    ...openPassages(maze, cell).map(({ direction, to }) => {
      const door = doorBetween(maze, cell, to);
      return door >= 0 && labels.doorway(direction, labels.key(door));
    }),
  );
}

/** -1 if the maze cannot be won. The guide keeps its searches, so asking again is immediate. */
export const fewestMoves = (maze: Maze): number => guideOf(maze).movesLeft(walkerAtStart(maze));

export function verdictText(maze: Maze, labels: MazeEditorLabels): string {
  const moves = fewestMoves(maze);
  return moves < 0 ? labels.unwinnable : labels.winnable(moves);
}
