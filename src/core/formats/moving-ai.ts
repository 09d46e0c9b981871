import type { Maze } from '../grid.js';
import { notationOf } from './cells.js';
import { allowedBy, alphabetOf, type Legend } from './legend.js';
import { noMarks } from './marks.js';
import { checkSides, fail, indentOf, nameOf, type Place } from './reading.js';
import { fillBoard, joinOpenCells, type Tiles } from './tiles.js';

/** G and S are ground and swamp, which are open, and not marks. */
const TERRAIN = { wall: '@OTWotw', open: '.GSgs' };
const SIDE = /^\s*(width|height)\s+(\d+)$/i;
const MAP = /^\s*map$/i;

/** The line after the "type" of a Moving AI header, or -1. */
export function findTypedHeader(lines: readonly string[]): number {
  const type = lines.findIndex(
    (line, at) =>
      /^type\s+\w+$/i.test(line.trim()) &&
      (/octile/i.test(line) || /^(height|width)\s/i.test(lines[at + 1]?.trim())),
  );
  return type < 0 ? -1 : type + 1;
}

/** The first line of a header that has no "type", or -1. */
export const findBareHeader = (lines: readonly string[]): number =>
  lines.findIndex(
    (line, at) => SIDE.test(line) && SIDE.test(lines[at + 1]) && MAP.test(lines[at + 2]),
  );

export function tilesOfMap(lines: readonly string[], header: number, legend: Legend): Tiles {
  const size = { width: 0, height: 0 };
  let top = header;
  for (; !MAP.test(lines[top]); top++) {
    const [, name, value] = SIDE.exec(lines[top]) ?? [];
    if (name) size[name.toLowerCase() as keyof typeof size] = Number(value);
    else if (lines[top] !== '')
      fail([top, 0], 'expected "height N", "width N" or "map" in this header');
  }
  const { width, height } = size;
  if (!width || !height) fail([top, 0], 'the header must give a height and a width of at least 1');
  checkSides(width, height, [header, 0]);
  const alphabet = alphabetOf(TERRAIN, legend);
  const { cellsOf } = notationOf('drawing', alphabet);
  const lineOf = (y: number): string => lines[top + 1 + y] ?? '';
  const placeOf = (x: number, y: number): Place => [top + 1 + y, indentOf(lineOf(y)) + x];
  const rows = Array.from({ length: height }, (_, y) => {
    const cells = cellsOf(lineOf(y).trim());
    if (cells.length === width) return cells;
    fail(
      placeOf(Math.min(width, cells.length), y),
      cells.length
        ? `this row has ${cells.length} cells, but the header says ${width}`
        : `the header says ${height} rows, but the map ends after ${y}`,
    );
  });
  const next = cellsOf(lineOf(height).trim());
  if (next.length === width && next.every((cell) => alphabet.has(cell))) {
    fail(placeOf(0, height), `the header says ${height} rows, but there are more`);
  }
  return { rows, alphabet, placeOf };
}

/** Unlike other blocks, a map has no doors: its header gives its size, and nothing its ends. */
export function readMap(tiles: Tiles): Maze {
  const { rows, alphabet, placeOf } = tiles;
  rows.forEach((row, y) => {
    const x = row.findIndex((cell) => !alphabet.has(cell));
    if (x < 0) return;
    fail(placeOf(x, y), `${nameOf(row[x])} is no terrain; ${allowedBy(alphabet)}`, 'stray');
  });
  const marks = noMarks();
  return joinOpenCells(fillBoard(tiles, rows[0].length, marks), marks, placeOf(0, 0));
}
