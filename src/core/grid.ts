import { exists, openPassages, slotBetween, type Board } from './board.js';
import { MAX_CELLS_WITH_ITEMS, MAX_COINS, MAX_DOORS } from './checks.js';
import { refuse } from './error.js';
import { LATTICES } from './shapes/index.js';
import type { Cell, Exit, MazeGrid, MazeItem, MazePiece, MazeRule, Passage } from './types.js';

/** Something to pick up. A key's `door` is an index of `maze.doors`. */
export type Item =
  | { readonly kind: 'coin'; readonly cell: number; readonly door?: undefined }
  | { readonly kind: 'key'; readonly cell: number; readonly door: number };

export type Door = readonly [from: number, to: number];

/** A `MazePiece` with its cells as numbers. */
export interface Piece extends Omit<MazePiece, 'cell' | 'to'> {
  readonly cell: number;
  readonly to?: number;
}

/** A board with its ends. */
export interface Maze extends Board {
  readonly start: number;
  readonly goals: readonly number[];
  readonly items?: readonly Item[];
  readonly doors?: readonly Door[];
  /** In the order of their names. A maze without rules has no list, rather than an empty one. */
  readonly rules?: readonly MazeRule[];
  readonly pieces?: readonly Piece[];
  /** Known to have no bridge, and just one way between any two cells. A clone forgets it, and is only solved more slowly. */
  readonly perfect?: boolean;
}

/** What a copied grid needs of the engine that every rule carries. */
export interface PieceChecker {
  /** The maze with these rules and pieces in place of its own. Refuses those that do not fit it. */
  withRules(maze: Maze, rules: readonly MazeRule[], pieces: unknown): Maze;
}

/**
 * Plain data, so that structured cloning and React's server format can carry it. Rules hold
 * functions, so both throw on a grid with rules, and cannot drop them unseen.
 */
interface GridData extends MazeGrid {
  readonly _cells: Uint8Array;
  readonly _solid: boolean;
  readonly _rules?: readonly (MazeRule & { readonly _engine?: PieceChecker })[];
}

const mazes = new WeakMap<MazeGrid, Maze>();

/** A piece as a host sees it. */
export const frozenPiece = (
  { kind, cell, to, group, look }: Piece,
  frozenCell: (index: number) => Cell,
): MazePiece =>
  Object.freeze({
    kind,
    cell: frozenCell(cell),
    ...(to !== undefined && { to: frozenCell(to) }),
    group,
    ...(look !== undefined && { look }),
  });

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
      (maze.items ?? []).map(({ kind, cell, door }) =>
        Object.freeze(
          kind === 'coin'
            ? { kind, cell: frozenCell(cell) }
            : { kind, cell: frozenCell(cell), door },
        ),
      ),
    ),
    doors: Object.freeze(
      (maze.doors ?? []).map(([from, to]) =>
        Object.freeze({ from: frozenCell(from), to: frozenCell(to) }),
      ),
    ),
    pieces: Object.freeze((maze.pieces ?? []).map((piece) => frozenPiece(piece, frozenCell))),
    _cells: maze.cells,
    _solid: !!maze.solid,
    ...(maze.rules && { _rules: maze.rules }),
  }) as GridData;
  mazes.set(grid, maze);
  return grid;
}

/** The inside of a grid, rebuilt and checked if the grid was cloned. */
export function mazeOf(grid: MazeGrid): Maze {
  let maze = mazes.get(grid);
  if (!maze) {
    const data = (grid ?? {}) as GridData;
    const { shape, cols, rows, goals, items = [], doors = [], _cells: cells, _solid: solid } = data;
    const lattice =
      ArrayBuffer.isView(cells) && rows <= cells.length && LATTICES[shape]?.(cols, rows);
    if (!lattice || lattice.count !== cells.length || ![goals, items, doors].every(Array.isArray)) {
      refuse('grid', 'a MazeGrid from generateMaze, parseMaze or decodeMaze', grid);
    }
    const board = { lattice, cells, solid };
    maze = {
      ...board,
      start: checkCell('grid.start', board, grid.start),
      goals: goals.map((goal) => checkCell('grid.goals', board, goal)),
      items: Array.from(items, (item?: MazeItem): Item => {
        const cell = checkCell('grid.items', board, item?.cell);
        if (item?.kind === 'coin') return { kind: 'coin', cell };
        // Anything malformed becomes the key of no door, which the rules for items refuse.
        return { kind: 'key', cell, door: item?.kind === 'key' ? (item.door ?? -1) : -1 };
      }),
      doors: Array.from(doors, (door?: Passage) => [
        checkCell('grid.doors', board, door?.from),
        checkCell('grid.doors', board, door?.to),
      ]),
    };
    const broken = faultOfItems(maze);
    if (broken) refuse('grid', `a maze with ${broken}`, grid);
    if (data._rules || data.pieces?.length) {
      const engine = data._rules?.[0]?._engine;
      if (!engine?.withRules) refuse('grid', 'passed by encodeMaze, since it has rules', grid);
      maze = engine.withRules(maze, data._rules!, data.pieces);
    }
    mazes.set(grid, maze);
  }
  return maze;
}

/** Each goal once, by rising number, as a share code holds them. A host's copy of a grid may list them otherwise. */
export const goalsInOrder = ({ goals }: Pick<Maze, 'goals'>): number[] =>
  [...new Set(goals)].sort((a, b) => a - b);

/** The door in the passage between two cells, as an index of `maze.doors`, or -1. */
export const doorBetween = ({ doors = [] }: Maze, from: number, to: number): number =>
  doors.findIndex((door) => door.includes(from) && door.includes(to));

/** The first thing that is wrong with a maze's items and doors, worded to follow "a maze with". They may be out of reach. */
export function faultOfItems(maze: Maze): string | undefined {
  const { start, goals, items = [], doors = [] } = maze;
  const keys = items.filter(({ kind }) => kind === 'key');
  if (items.length - keys.length > MAX_COINS || doors.length > MAX_DOORS) {
    return `at most ${MAX_COINS} coins and ${MAX_DOORS} doors`;
  }
  if (items.length && maze.cells.length > MAX_CELLS_WITH_ITEMS) {
    return `at most ${MAX_CELLS_WITH_ITEMS} cells if it has items`;
  }
  if (
    keys.length !== doors.length ||
    doors.some((_, at) => !keys.some(({ door }) => door === at))
  ) {
    return 'one key for each door, and no other item but coins';
  }
  const cells = items.map(({ cell }) => cell);
  if (
    cells.some((cell, at) => cell === start || goals.includes(cell) || cells.indexOf(cell) < at)
  ) {
    return 'each item on a cell of its own, not the start or a goal';
  }
  if (doors.some((door, at) => slotBetween(maze, ...door) < 0 || doorBetween(maze, ...door) < at)) {
    return 'each door in an open passage of its own';
  }
}

/** The number of a cell, or -1 if the board has no such cell. */
export function findCell(board: Board, cell: Cell | undefined): number {
  const index =
    cell && Number.isInteger(cell.x) && Number.isInteger(cell.y)
      ? board.lattice.indexOf(cell.x, cell.y)
      : -1;
  return exists(board, index) ? index : -1;
}

export function checkCell(option: string, board: Board, cell: Cell | undefined): number {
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

/** The open passages out of a cell, whatever doors and rules say. No two share a direction. */
export function exitsOf(grid: MazeGrid, cell: Cell): Exit[] {
  const maze = mazeOf(grid);
  const from = checkCell('cell', maze, cell);
  return openPassages(maze, from).map(({ direction, to }) => {
    const exit = { direction, to: maze.lattice.cellAt(to) };
    const door = doorBetween(maze, from, to);
    return door < 0 ? exit : { ...exit, door };
  });
}
