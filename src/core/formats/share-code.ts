import { createBitReader, createBitWriter, type BitReader } from '../bits.js';
import {
  exists,
  forEachInnerSide,
  hasBridges,
  isBridge,
  isOpen,
  MISSING,
  toggleWall,
} from '../board.js';
import { checkObject, MAX_RINGS, MAX_SIDE } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import { faultOfItems, createGrid, goalsInOrder, mazeOf, type Maze } from '../grid.js';
import { LATTICES } from '../shapes/index.js';
import type { MazeGrid, Shape } from '../types.js';
import { readBridges, readItems, writeBridges, writeItems } from './share-code-items.js';
import {
  checkKnownRules,
  readPieces,
  writePieces,
  type DecodeOptions,
} from './share-code-pieces.js';

// The layout of a code is in docs/sharing.md.
const WALLS_ONLY = '1';
const WITH_ITEMS = '2';
const WITH_RULES = '3';
const SHAPES: readonly Shape[] = ['square', 'hex', 'triangle', 'circle'];
const SIDE_BITS = 11;
const CELL_BITS = 22;
/** The largest maze takes under five and a half bits a cell, and a character holds six. */
const MAX_LENGTH = MAX_SIDE * MAX_SIDE;

/** Goals are listed while that is shorter than a bit for each cell. */
const listsGoals = (goals: number, cells: number): boolean => goals * CELL_BITS <= cells;

/** A short, URL-safe code that carries the whole maze. */
export function encodeMaze(grid: MazeGrid): string {
  const maze = mazeOf(grid);
  const { shape, cols, rows, count } = maze.lattice;
  const goals = goalsInOrder(maze);
  if (!goals.length) refuse('grid.goals', 'at least one cell', grid.goals);
  const writer = createBitWriter();
  const { write, toText } = writer;
  const holed = maze.cells.includes(MISSING);
  write(SHAPES.indexOf(shape), 2);
  write(holed);
  write(!!maze.solid);
  write(shape === 'circle' ? 0 : cols - 1, SIDE_BITS);
  write(rows - 1, SIDE_BITS);
  write(maze.start, CELL_BITS);
  write(goals.length - 1, CELL_BITS);
  if (holed) for (let cell = 0; cell < count; cell++) write(exists(maze, cell));
  if (listsGoals(goals.length, count)) {
    for (const goal of goals) write(goal, CELL_BITS);
  } else {
    const isGoal = new Set(goals);
    for (let cell = 0; cell < count; cell++) write(isGoal.has(cell));
  }
  if (!maze.solid) {
    forEachInnerSide(maze, (cell, slot) => write(isOpen(maze, cell, slot) || isBridge(maze, cell)));
  }
  if (!maze.rules && !maze.items?.length && !hasBridges(maze)) return WALLS_ONLY + toText();

  writeBridges(maze, write);
  writeItems(maze, write);
  if (!maze.rules) return WITH_ITEMS + toText();

  writePieces(maze, writer);
  return WITH_RULES + toText();
}

function reject(cause: string): never {
  throw new MazeError('invalid-code', `This maze code ${cause}.`);
}

function damaged(): never {
  reject('is cut off or altered');
}

function readerOf(code: string): BitReader {
  if (code.length > MAX_LENGTH)
    reject(`has ${code.length} characters, and the limit is ${MAX_LENGTH}`);
  if (!code) reject('is empty');
  const odd = code.search(/[^\w-]/);
  if (odd >= 0)
    reject(`has ${JSON.stringify(code[odd])} at place ${odd + 1}, which no code contains`);
  if (![WALLS_ONLY, WITH_ITEMS, WITH_RULES].includes(code[0])) {
    reject(
      `begins with "${code[0]}", not "${WALLS_ONLY}", "${WITH_ITEMS}" or "${WITH_RULES}": it is altered, or from a newer version of react-maze-kit`,
    );
  }
  return createBitReader(code.slice(1), damaged);
}

/** The maze in a code from `encodeMaze`. Throws a `MazeError` if the code is cut off or altered, or has a rule that is not given. */
export function decodeMaze(code: string, options?: DecodeOptions): MazeGrid;
/** The maze in a code that has no rules, as in `codes.map(decodeMaze)`. */
export function decodeMaze(code: string): MazeGrid;
export function decodeMaze(code: string, optionsOrIndex?: DecodeOptions | number): MazeGrid {
  if (typeof code !== 'string') refuse('code', 'a string', code);
  const options = typeof optionsOrIndex === 'object' ? (optionsOrIndex ?? {}) : {};
  checkObject('options', options);
  const known = checkKnownRules(options.rules ?? []);
  const text = code.trim();
  const reader = readerOf(text);
  const { read, bitsLeft } = reader;
  const shape = SHAPES[read(2)];
  const holed = !!read();
  const solid = !!read();
  const cols = read(SIDE_BITS) + 1;
  const rows = read(SIDE_BITS) + 1;
  const start = read(CELL_BITS);
  const goalCount = read(CELL_BITS) + 1;
  if (shape === 'circle' ? rows > MAX_RINGS || holed : shape === 'triangle' && cols < 2) damaged();
  if (solid && (shape !== 'square' || !holed)) damaged();
  const lattice = LATTICES[shape](cols, rows);
  const { count } = lattice;
  // Every maze takes a bit a cell, so a short code cannot ask for a large board.
  if (bitsLeft() < count - 1) damaged();

  const board = { lattice, solid, cells: new Uint8Array(count) };
  if (holed) for (let cell = 0; cell < count; cell++) if (!read()) board.cells[cell] = MISSING;
  const goals: number[] = [];
  if (listsGoals(goalCount, count)) while (goals.length < goalCount) goals.push(read(CELL_BITS));
  else for (let cell = 0; cell < count; cell++) if (read()) goals.push(cell);
  forEachInnerSide(board, (cell, slot) => {
    if (solid || read()) toggleWall(board, cell, slot);
  });

  const isCell = (cell: number): boolean => cell < count && exists(board, cell);
  const ordered = goals.every((goal, place) => isCell(goal) && goal > (goals[place - 1] ?? -1));
  if (goals.length !== goalCount || !ordered || !isCell(start)) damaged();
  let maze: Maze = { ...board, start, goals };
  if (text[0] !== WALLS_ONLY) {
    const bridges = readBridges(board, read, reject);
    maze = { ...maze, ...readItems(board, read, reject) };
    const broken = faultOfItems(maze);
    if (broken) reject(`does not hold a maze with ${broken}`);
    if (text[0] === WITH_RULES) maze = readPieces(maze, known, reader, reject);
    else if (!bridges && !maze.items?.length) damaged();
  }
  if (bitsLeft() > 7) damaged();
  return createGrid(maze);
}
