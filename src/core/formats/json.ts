import { MAX_SIDE } from '../checks.js';
import { describe } from '../error.js';
import type { Maze } from '../grid.js';
import { alphabetOf, plainOf, type Meanings } from './legend.js';
import { DIGITS, SYMBOLS } from './notations.js';
import { fail, tooWide } from './reading.js';
import { readTiles } from './tiles.js';

/** A Markdown fence, or comments. */
const OPENING_LINES = /^(?:(?:```|\/\/).*[\r\n]\s*){1,20}/;

const placeOf = (x: number, y: number): string => `Row ${y + 1}, cell ${x + 1}`;

function occursMoreThan(limit: number, text: string, pattern: RegExp): boolean {
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}

/** The rows of a text that is one JSON array of arrays or of strings. */
export function findJsonRows(whole: string): unknown[] | undefined {
  const text = whole.trim().replace(OPENING_LINES, '').replace(/```$/, '').trimEnd();
  if (!/^\[\s*["[]/.test(text) || !text.endsWith(']')) return;
  // Parsed values take many times the memory of their text.
  if (
    occursMoreThan(MAX_SIDE + 1, text, /[[{]/g) ||
    occursMoreThan(MAX_SIDE * (MAX_SIDE + 1), text, /,/g)
  ) {
    fail([0, 0], `this array is too large; the limit is ${MAX_SIDE} cells a side`);
  }
  try {
    return JSON.parse(text) as unknown[];
  } catch (error) {
    // Python and NumPy print arrays that only look like JSON. With a row a line, those can be read.
    if (!/\],? *\[|^\[\s*\[[\r\n]/.test(text)) return;
    fail([0, 0], `this array is not JSON (${(error as Error).message})`);
  }
}

function cellsOf(row: unknown, y: number): string {
  if (typeof row === 'string') return row;
  if (!Array.isArray(row)) fail(placeOf(0, y), `expected a row of cells, found ${describe(row)}`);
  const odd = row.findIndex(
    (value: unknown) => typeof value === 'object' || !/^.\uFE0F?$/u.test(String(value)),
  );
  if (odd >= 0) {
    fail(placeOf(odd, y), `expected one digit or character, found ${describe(row[odd])}`);
  }
  return row.join('');
}

export function readJsonRows(values: readonly unknown[], meanings: Meanings): Maze {
  if (values.length > MAX_SIDE) fail(placeOf(0, MAX_SIDE), `the limit is ${MAX_SIDE} cells a side`);
  const rows = values.map(cellsOf);
  const long = rows.findIndex((row) => row.length > 4 * MAX_SIDE);
  if (long >= 0) tooWide(placeOf(0, long));
  const inDigits = rows.some((row) => /[01]/.test(row)) && !rows.some((row) => /[#█]/.test(row));
  const alphabet = alphabetOf(inDigits ? DIGITS : SYMBOLS, meanings);
  const tidy = (row: string): string =>
    plainOf(row).replace(/[ ,;]/g, (gap) => (alphabet.has(gap) || !inDigits ? gap : ''));
  return readTiles({ rows: rows.map(tidy), alphabet, placeOf }, meanings.legend);
}
