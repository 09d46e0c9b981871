import type { Board } from '../board.js';
import { MAX_SIDE } from '../checks.js';
import { MazeError } from '../error.js';
import type { Maze } from '../grid.js';
import { square } from '../shapes/square.js';

/** A place in the text, counted from 0. */
export type Place = readonly [line: number, column: number];

export function fail([line, column]: Place, cause: string): never {
  throw new MazeError('invalid-text', `Line ${line + 1}, column ${column + 1}: ${cause}.`);
}

export const nameOf = (character: string | undefined): string =>
  character === undefined ? 'the end of the line' : JSON.stringify(character);

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export function emptyBoard(cols: number, rows: number, place: Place): Board {
  if (cols > MAX_SIDE || rows > MAX_SIDE) {
    fail(place, `this maze is ${cols} x ${rows} cells, and the limit is ${MAX_SIDE} a side`);
  }
  return { lattice: square(cols, rows), cells: new Uint8Array(cols * rows) };
}

/** The letters found so far. */
export interface Marks {
  start?: number;
  readonly goals: Set<number>;
}

/** Notes an S, G or E; false for any other character. */
export function readMark(
  marks: Marks,
  character: string,
  cell: number,
  place: () => Place,
): boolean {
  if (character === 'S' || character === 's') {
    if ((marks.start ?? cell) !== cell) fail(place(), 'a second S, but a maze has one start');
    marks.start = cell;
    return true;
  }
  const isGoal = 'GgEe'.includes(character);
  if (isGoal) marks.goals.add(cell);
  return isGoal;
}

/** Where marks are missing, the start is the first free open cell and the goal the last. */
export function withEnds(board: Board, marks: Marks, isOpen: (cell: number) => boolean): Maze {
  const goals = [...marks.goals].sort((a, b) => a - b);
  let { start } = marks;
  for (let cell = 0; start === undefined && cell < board.cells.length; cell++) {
    if (isOpen(cell) && !marks.goals.has(cell)) start = cell;
  }
  start ??= goals[0] ?? 0;
  for (let cell = board.cells.length - 1; !goals.length && cell >= 0; cell--) {
    if (isOpen(cell) && cell !== start) goals.push(cell);
  }
  return { ...board, start, goals: goals.length ? goals : [start] };
}

/**
 * Whether a line that touches the maze is a damaged row of it rather than a title or a note.
 * Passing over such a row would silently give another maze.
 */
export function isDamagedRow(line: string | undefined, row: string, foreign: RegExp): boolean {
  const text = line?.trim();
  if (!text) return false;
  const framed =
    text.length === row.trim().length &&
    [text[0], text.at(-1)!].every((end) => !foreign.test(end) && !/\p{L}/u.test(end));
  let [known, unknown] = [0, 0];
  for (const character of text) {
    if (foreign.test(character)) unknown++;
    else if (character !== ' ') known++;
  }
  return framed || known > 4 * unknown + 1 || (known > unknown && !/\p{L}{3}/u.test(text));
}
