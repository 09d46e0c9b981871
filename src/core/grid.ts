import { exists, openSlots, type Board } from './board.js';
import { refuse } from './error.js';
import { LATTICES } from './shapes/index.js';
import type { Cell, Exit, MazeGrid } from './types.js';

/** A coin, or with `door` the key of that door. */
export interface Item {
  readonly cell: number;
  readonly door?: number;
}

export type Door = readonly [from: number, to: number];

/** A board with its ends. */
export interface Maze extends Board {
  readonly start: number;
  readonly goals: readonly number[];
  readonly items?: readonly Item[];
  readonly doors?: readonly Door[];
  /** Known to have just one way between any two cells. A clone forgets it, and is only solved more slowly. */
  readonly perfect?: boolean;
}

/** Plain data only, so that structured cloning and React's server format can carry it. */
interface GridData extends MazeGrid {
  readonly _cells: Uint8Array;
  readonly _solid: boolean;
}

const mazes = new WeakMap<MazeGrid, Maze>();

export function createGrid(maze: Maze): MazeGrid {
  const { shape, cols, rows, cellAt } = maze.lattice;
  const frozenCell = (index: number): Cell => Object.freeze(cellAt(index));
  const grid = Object.freeze({
    shape,
    cols,
    rows,
    start: frozenCell(maze.start),
    goals: Object.freeze(maze.goals.map(frozenCell)),
    items: Object.freeze(
      (maze.items ?? []).map(({ cell, door }) =>
        Object.freeze(
          door === undefined
            ? { kind: 'coin', cell: frozenCell(cell) }
            : { kind: 'key', cell: frozenCell(cell), door },
        ),
      ),
    ),
    doors: Object.freeze(
      (maze.doors ?? []).map(([from, to]) =>
        Object.freeze({ from: frozenCell(from), to: frozenCell(to) }),
      ),
    ),
    _cells: maze.cells,
    _solid: !!maze.solid,
  }) as GridData;
  mazes.set(grid, maze);
  return grid;
}

/** The inside of a grid, rebuilt and checked if the grid was cloned. */
export function mazeOf(grid: MazeGrid): Maze {
  let maze = mazes.get(grid);
  if (!maze) {
    const { shape, cols, rows, _cells: cells, _solid: solid } = (grid ?? {}) as GridData;
    const lattice =
      ArrayBuffer.isView(cells) && rows <= cells.length && LATTICES[shape]?.(cols, rows);
    if (!lattice || lattice.count !== cells.length || !Array.isArray(grid.goals)) {
      refuse('grid', 'a MazeGrid from generateMaze, parseMaze or decodeMaze', grid);
    }
    const board = { lattice, cells, solid };
    maze = {
      ...board,
      start: checkCell('grid.start', board, grid.start),
      goals: grid.goals.map((goal: Cell) => checkCell('grid.goals', board, goal)),
    };
    mazes.set(grid, maze);
  }
  return maze;
}

/** The number of a cell, or -1 if the board has no such cell. */
export function findCell(board: Board, cell: Cell): number {
  const index =
    Number.isInteger(cell?.x) && Number.isInteger(cell.y)
      ? board.lattice.indexOf(cell.x, cell.y)
      : -1;
  return exists(board, index) ? index : -1;
}

export function checkCell(option: string, board: Board, cell: Cell): number {
  const index = findCell(board, cell);
  const { cols, rows, shape } = board.lattice;
  if (index < 0) {
    const size = shape === 'circle' ? `${rows}-ring` : `${cols} x ${rows}`;
    refuse(option, `a cell { x, y } that exists in this ${size} maze, counted from 0`, cell);
  }
  return index;
}

/** Every cell that exists, row by row. */
export function cellsOf(grid: MazeGrid): Iterable<Cell> {
  const maze = mazeOf(grid);
  return {
    *[Symbol.iterator]() {
      for (let cell = 0; cell < maze.cells.length; cell++) {
        if (exists(maze, cell)) yield maze.lattice.cellAt(cell);
      }
    },
  };
}

/** The open passages out of a cell. No two share a direction. */
export function exitsOf(grid: MazeGrid, cell: Cell): Exit[] {
  const maze = mazeOf(grid);
  const { direction, neighbor, cellAt } = maze.lattice;
  const index = checkCell('cell', maze, cell);
  return openSlots(maze, index).map((slot) => ({
    direction: direction(index, slot),
    to: cellAt(neighbor(index, slot)),
  }));
}
