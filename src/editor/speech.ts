import { exists, isBridge, openDirections, openPassages } from '../core/board.js';
import { doorBetween, type Maze } from '../core/grid.js';
import { guideOf } from '../core/solvers/guide.js';
import { walkerAtStart } from '../core/walk.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { itemAt } from './rules/pieces.js';
import { cutOffCells } from './rules/reach.js';

/** What a cell holds, where it is and which ways are open. */
export function cellText(maze: Maze, cell: number, labels: MazeEditorLabels): string {
  const { x, y } = maze.lattice.cellAt(cell);
  const place =
    maze.lattice.shape === 'circle' ? labels.ringPlace(y, x + 1) : labels.place(y + 1, x + 1);
  const item = maze.items?.[itemAt(maze, cell)];
  const names = [
    cell === maze.start && labels.startCell,
    maze.goals.includes(cell) && labels.goal,
    item && (item.door === undefined ? labels.coin : labels.key(item.door)),
    !exists(maze, cell) && labels.block,
    !!cutOffCells(maze)[cell] && labels.cutOff,
  ];
  return sentences(
    labels.standing(place, openDirections(maze, cell)),
    ...names.map((name) => name && labels.reached(name)),
    isBridge(maze, cell) && labels.onBridge,
    ...openPassages(maze, cell).map(({ direction, to }) => {
      const door = doorBetween(maze, cell, to);
      return door >= 0 && labels.doorway(direction, labels.key(door));
    }),
  );
}

export function verdictText(maze: Maze, labels: MazeEditorLabels): string {
  const moves = guideOf(maze).movesLeft(walkerAtStart(maze));
  return moves < 0 ? labels.unwinnable : labels.winnable(moves);
}
