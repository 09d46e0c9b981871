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

export const noMaze = (place: Place): never =>
  fail(
    place,
    'no maze found; expected posts and walls (+---+ and |), blocks (# and .), rows of 0 and 1, or a Moving AI map',
  );

export const nameOf = (character: string | undefined): string =>
  character === undefined ? 'the end of the line' : JSON.stringify(character);

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export function checkSides(cols: number, rows: number, place: Place): void {
  if (cols > MAX_SIDE || rows > MAX_SIDE) {
    fail(place, `this maze is ${cols} x ${rows} cells, and the limit is ${MAX_SIDE} a side`);
  }
}

export function emptyBoard(cols: number, rows: number, place: Place): Board {
  checkSides(cols, rows, place);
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

const inkOf = (text: string): number => text.replaceAll(' ', '').length;

/**
 * Whether a line that touches the maze is a damaged row of it rather than a title or a note.
 * Passing over such a row would silently give another maze. `row` is a sound row, `foreign` matches
 * what no row holds, and `strip` takes away all but the cells.
 */
export function isDamagedRow(
  line: string,
  row: string,
  foreign: RegExp,
  strip = (text: string): string => text.trim(),
): boolean {
  const cells = strip(row);
  const width = cells.length;
  // An s, g or e within a word is no mark.
  const masked = strip(
    line.replace(/\p{L}{3,}/gu, (word) => (/^[SGE]+$/.test(word) ? word : '?'.repeat(word.length))),
  );
  const stretches = masked.split(new RegExp(`${foreign.source}+`, 'i'));
  const known = inkOf(stretches.join(''));
  const unknown = masked.length - stretches.join('').length;
  const wordless = !/(\p{L})(?!\1)\p{L}/u.test(line.replace(/[SGE]/g, ''));

  const mostlyMaze = known > (wordless ? unknown : 4 * unknown + 1);
  const holdsRow = stretches.some((part) => part.trim().length >= Math.max(3, width - 1));
  const fitsRow = masked.length === width && (wordless || !!(stretches[0] && stretches.at(-1)));
  // As in a table with NaN in one cell.
  const oneBadCell = stretches.length === 2 && known >= Math.max(2, inkOf(cells) - 1);
  return known > 0 && (mostlyMaze || holdsRow || fitsRow || oneBadCell);
}
