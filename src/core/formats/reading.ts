import type { Board } from '../board.js';
import { MAX_SIDE } from '../checks.js';
import { MazeError } from '../error.js';
import { square } from '../shapes/square.js';

/** A place in the text, counted from 0, or in words where lines mean nothing. */
export type Place = readonly [line: number, column: number] | string;

/** What a legend might cure: a cell with no meaning, or a text with no row at all. */
type Fault = 'stray' | 'no-maze';

/** A refusal in its parts, so that advice can be added to it. */
export class TextError extends MazeError {
  readonly place: Place;
  readonly reason: string;
  readonly fault?: Fault;

  constructor(place: Place, reason: string, fault?: Fault) {
    const where =
      typeof place === 'string' ? place : `Line ${place[0] + 1}, column ${place[1] + 1}`;
    super('invalid-text', `${where}: ${reason}.`);
    this.place = place;
    this.reason = reason;
    this.fault = fault;
  }
}

export function fail(place: Place, reason: string, fault?: Fault): never {
  throw new TextError(place, reason, fault);
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export const commonIndentOf = (lines: readonly string[]): number =>
  lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);

export const startOf = (lines: readonly string[], at: number): Place => [
  at,
  indentOf(lines[at] ?? ''),
];

export const noMaze = (place: Place): never =>
  fail(
    place,
    'no maze found; expected blocks (# and .), rows of 0 and 1, walls drawn with + - | or _ | or box-drawing characters, or a Moving AI or Tiled map',
    'no-maze',
  );

export const brokenMaze = (place: Place, more = ''): never =>
  fail(place, `the maze is broken by a gap, or a second one begins; give one, in one piece${more}`);

export const nameOf = (character: string | undefined): string =>
  character === undefined ? 'the end of the line' : JSON.stringify(character.slice(0, 40));

/** The commonest of some values, so that the odd row is blamed. The earliest wins a tie. */
export function commonest<T>(values: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

export const tooWide = (place: Place): never =>
  fail(place, `this row is too long; the limit is ${MAX_SIDE} cells a side`);

export function checkSides(cols: number, rows: number, place: Place): void {
  if (cols > MAX_SIDE || rows > MAX_SIDE) {
    fail(place, `this maze is ${cols} x ${rows} cells, and the limit is ${MAX_SIDE} a side`);
  }
}

export function emptyBoard(cols: number, rows: number, place: Place): Board {
  checkSides(cols, rows, place);
  return { lattice: square(cols, rows), cells: new Uint8Array(cols * rows) };
}
