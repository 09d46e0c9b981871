import { cellsBeside, isBridge, MISSING, slotBetween, toggleWall, withoutWalls } from './board.js';
import { checkChoice, checkObject } from './checks.js';
import { MazeError, refuse } from './error.js';
import { emptyBoard } from './generate.js';
import {
  faultOfItems,
  goalsInOrder,
  checkCell,
  createGrid,
  mazeOf,
  type Door,
  type Item,
  type Maze,
} from './grid.js';
import { checkRules, engineOf } from './play/engine.js';
import { slotToward } from './shapes/lattice.js';
import type {
  Cell,
  MazeGrid,
  MazeItem,
  MazeOptions,
  MazePiece,
  Passage,
  RuleList,
} from './types.js';

/** What `blankMaze` takes. */
export interface BlankOptions extends Pick<MazeOptions, 'size' | 'shape' | 'mask'> {
  /** Which inner walls stand. Default: `'all'`. */
  walls?: 'all' | 'none';
}

/** What `editMaze` changes. What is left out stays as it was. */
export interface MazeEdit {
  /** Walls to take away, each between two cells that touch. */
  open?: readonly Passage[];
  /** Walls to put up, after that. */
  close?: readonly Passage[];
  start?: Cell;
  /** All the goals: one or more. */
  goals?: readonly Cell[];
  /** All the coins and keys. */
  items?: readonly MazeItem[];
  /** All the doors. Each lies in an open passage, and has one key. */
  doors?: readonly Passage[];
  /** All the rules. A grid with rules has at most 4,096 cells. */
  rules?: RuleList;
  /** All the pieces, each of a kind that one of the rules has. Without `group`, a piece is numbered by its place among its kind. */
  pieces?: readonly (Omit<MazePiece, 'group'> & { readonly group?: number })[];
}

/** A grid to draw on, with its ends where `generateMaze` puts them. */
export function blankMaze(options: BlankOptions = {}): MazeGrid {
  checkObject('options', options);
  const { size, shape, mask } = options;
  const walls = checkChoice('walls', options.walls ?? 'all', ['all', 'none']);
  const { board, start, goal } = emptyBoard({ size, shape, mask });
  return createGrid({ ...(walls === 'all' ? board : withoutWalls(board)), start, goals: [goal] });
}

/** The cells that touch a cell, clockwise, whatever the walls. */
export function neighborsOf(grid: MazeGrid, cell: Cell): Cell[] {
  const maze = mazeOf(grid);
  return cellsBeside(maze, checkCell('cell', maze, cell)).map((other) =>
    maze.lattice.cellAt(other),
  );
}

function listOf<T>(name: string, list: readonly T[], shape: string): (T | undefined)[] {
  if (!Array.isArray(list)) refuse(name, `an array of ${shape}`, list);
  return Array.from(list);
}

function passagesOf(name: string, maze: Maze, list: readonly Passage[]): Door[] {
  function endOf(end: 'from' | 'to', cell: Cell | undefined): number {
    if (maze.solid && cell && maze.cells[maze.lattice.indexOf(cell.x, cell.y)] === MISSING) {
      const cause = `(${cell.x}, ${cell.y}) is a block, and no edit adds or removes one`;
      throw new MazeError('invalid-option', `${name}: ${cause}.`);
    }
    return checkCell(`${name}: ${end}`, maze, cell);
  }
  return listOf(name, list, '{ from, to }').map((passage) => [
    endOf('from', passage?.from),
    endOf('to', passage?.to),
  ]);
}

function setWalls(maze: Maze, name: 'open' | 'close', list: readonly Passage[]): void {
  const opens = name === 'open';
  for (const [from, to] of passagesOf(name, maze, list)) {
    const reject = (cause: string): never => {
      const [a, b] = [from, to].map((cell) => Object.values(maze.lattice.cellAt(cell)).join(', '));
      throw new MazeError('invalid-option', `Cannot ${name} (${a}) to (${b}): ${cause}.`);
    };
    const slot = slotToward(maze.lattice, from, to);
    const isPassage = slotBetween(maze, from, to) >= 0;
    if (slot < 0 && !isPassage) reject('these cells do not touch');
    if (isPassage === opens) continue;
    if (slot < 0 || isBridge(maze, from) || isBridge(maze, to))
      reject('the ways over and under a bridge cannot change');
    if (maze.solid) reject('a grid of blocks has no thin walls');
    toggleWall(maze, from, slot);
  }
}

function itemsOf(maze: Maze, list: readonly MazeItem[]): Item[] {
  const shape = "{ kind: 'coin', cell } or { kind: 'key', cell, door }";
  return listOf('items', list, shape).map((item) => {
    const isKey = item?.kind === 'key' && Number.isInteger(item.door);
    if (!isKey && item?.kind !== 'coin') refuse('An item', shape, item);
    const cell = checkCell('items: cell', maze, item.cell);
    return isKey ? { kind: 'key', cell, door: item.door } : { kind: 'coin', cell };
  });
}

/** A new grid with some changes. It need not be winnable. Throws a `MazeError` on a change that it cannot take. */
export function editMaze(grid: MazeGrid, edit: MazeEdit): MazeGrid {
  const before = mazeOf(grid);
  checkObject('edit', edit);
  const { start, goals, items, doors } = edit;
  const goalCells =
    goals && listOf('goals', goals, '{ x, y }').map((goal) => checkCell('goals', before, goal));
  if (goalCells?.length === 0) refuse('goals', 'at least one cell', goals);
  const maze: Maze = {
    ...before,
    cells: before.cells.slice(),
    perfect: false,
    start: start == null ? before.start : checkCell('start', before, start),
    goals: goalCells ? goalsInOrder({ goals: goalCells }) : before.goals,
    items: items == null ? before.items : itemsOf(before, items),
    doors: doors == null ? before.doors : passagesOf('doors', before, doors),
  };
  setWalls(maze, 'open', edit.open ?? []);
  setWalls(maze, 'close', edit.close ?? []);
  const broken = faultOfItems(maze);
  if (broken) throw new MazeError('invalid-option', `An edit must leave a maze with ${broken}.`);
  const rules = edit.rules == null ? before.rules : checkRules(edit.rules);
  const pieces = edit.pieces ?? grid.pieces ?? [];
  if (rules) return createGrid(engineOf({ rules }).withRules(maze, rules, pieces));
  if (pieces.length !== 0) refuse('pieces', 'an empty array in a maze without rules', pieces);
  return createGrid({ ...maze, rules, pieces: undefined });
}
