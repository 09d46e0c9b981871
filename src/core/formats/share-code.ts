import { exists, forEachInnerSide, isOpen, MISSING, toggleWall } from '../board.js';
import { MAX_RINGS, MAX_SIDE } from '../checks.js';
import { checksum } from '../checksum.js';
import { MazeError, refuse } from '../error.js';
import { createGrid, mazeOf } from '../grid.js';
import { LATTICES } from '../shapes/index.js';
import type { MazeGrid, Shape } from '../types.js';

// The layout of a code is in docs/formats.md.
const VERSION = '1';
const SHAPES: readonly Shape[] = ['square', 'hex', 'triangle', 'circle'];
const SIDE_BITS = 11;
const CELL_BITS = 22;
const CHECKSUM_BYTES = 4;
/** The largest maze takes five bits a cell, and a character holds six. */
const MAX_LENGTH = MAX_SIDE * MAX_SIDE;

/** Goals are listed while that is shorter than a bit for each cell. */
const listsGoals = (goals: number, cells: number): boolean => goals * CELL_BITS <= cells;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A short, URL-safe code that carries the whole maze. */
export function encodeMaze(grid: MazeGrid): string {
  const maze = mazeOf(grid);
  const { shape, cols, rows, count } = maze.lattice;
  const bytes = new Uint8Array(count + 32);
  let length = 8 * CHECKSUM_BYTES;
  const write = (value: number | boolean, bits = 1): void => {
    for (; bits--; length++) bytes[length >> 3] |= ((+value >> bits) & 1) << (~length & 7);
  };

  const holed = maze.cells.includes(MISSING);
  write(SHAPES.indexOf(shape), 2);
  write(holed);
  write(!!maze.solid);
  write(shape === 'circle' ? 0 : cols - 1, SIDE_BITS);
  write(rows - 1, SIDE_BITS);
  write(maze.start, CELL_BITS);
  write(maze.goals.length - 1, CELL_BITS);
  if (holed) for (let cell = 0; cell < count; cell++) write(exists(maze, cell));
  if (listsGoals(maze.goals.length, count)) {
    for (const goal of maze.goals) write(goal, CELL_BITS);
  } else {
    const goals = new Set(maze.goals);
    for (let cell = 0; cell < count; cell++) write(goals.has(cell));
  }
  if (!maze.solid) forEachInnerSide(maze, (cell, slot) => write(isOpen(maze, cell, slot)));

  const code = bytes.subarray(0, Math.ceil(length / 8));
  new DataView(bytes.buffer).setUint32(0, checksum(code.subarray(CHECKSUM_BYTES)));
  return VERSION + toBase64Url(code);
}

function reject(cause: string): never {
  throw new MazeError('invalid-code', `This maze code ${cause}.`);
}

function damaged(): never {
  reject('is cut off or altered');
}

function bytesOf(code: string): Uint8Array {
  if (code.length > MAX_LENGTH)
    reject(`has ${code.length} characters, and the limit is ${MAX_LENGTH}`);
  if (!code) reject('is empty');
  const odd = code.search(/[^\w-]/);
  if (odd >= 0)
    reject(`has ${JSON.stringify(code[odd])} at place ${odd + 1}, which no code contains`);
  if (code[0] !== VERSION) {
    reject(
      `begins with "${code[0]}", not "${VERSION}": it is altered, or from a newer version of react-maze-kit`,
    );
  }
  const text = code.slice(1);
  if (text.length < 16 || text.length % 4 === 1) damaged();
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const sound =
    new DataView(bytes.buffer).getUint32(0) === checksum(bytes.subarray(CHECKSUM_BYTES));
  // The last character has spare bits, which the checksum never sees.
  if (!sound || !text.endsWith(toBase64Url(bytes.subarray(bytes.length - (bytes.length % 3)))))
    damaged();
  return bytes;
}

/** The maze in a code from `encodeMaze`. Throws a `MazeError` if the code is cut off or altered. */
export function decodeMaze(code: string): MazeGrid {
  if (typeof code !== 'string') refuse('code', 'a string', code);
  const bytes = bytesOf(code.trim());
  let at = 8 * CHECKSUM_BYTES;
  const bitsLeft = (): number => 8 * bytes.length - at;
  const read = (bits = 1): number => {
    if (bits > bitsLeft()) damaged();
    let value = 0;
    for (; bits--; at++) value = (value << 1) | ((bytes[at >> 3] >> (~at & 7)) & 1);
    return value;
  };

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
  if (bitsLeft() > 7 || goals.length !== goalCount || !ordered || !isCell(start)) damaged();
  return createGrid({ ...board, start, goals });
}
