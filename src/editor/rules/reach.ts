import { closePassage, exists } from '../../core/board.js';
import type { Maze } from '../../core/grid.js';
import { searchFrom, type SearchTree } from '../../core/solvers/search.js';

/** Where a player can go who picks up every key within reach. */
export function reachOf(maze: Maze): SearchTree {
  const { items = [], doors = [] } = maze;
  for (let shut = [...doors.keys()]; ;) {
    const board = { lattice: maze.lattice, cells: maze.cells.slice() };
    for (const door of shut) closePassage(board, ...doors[door]);
    const tree = searchFrom(board, [maze.start]);
    const stillShut = shut.filter(
      (door) => !items.some((item) => item.door === door && tree.depths[item.cell]),
    );
    if (stillShut.length === shut.length) return tree;
    shut = stillShut;
  }
}

/** 1 for each cell that exists and cannot be reached. */
export function cutOffCells(maze: Maze): Uint8Array {
  const { depths } = reachOf(maze);
  return maze.cells.map((_, cell) => (exists(maze, cell) && !depths[cell] ? 1 : 0));
}

/** Passages go both ways and keys are kept, so whatever is within reach can be had in one walk. */
export const canBeWon = ({ goals, items = [] }: Maze, cutOff: Uint8Array): boolean =>
  goals.some((goal) => !cutOff[goal]) &&
  items.every(({ kind, cell }) => kind === 'key' || !cutOff[cell]);
