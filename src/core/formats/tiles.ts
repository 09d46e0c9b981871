import { exists, forEachInnerSide, MISSING, toggleWall, type Board } from '../board.js';
import type { Maze } from '../grid.js';
import { findBreach, markDoors } from './border.js';
import { DIGITS, stray, SYMBOLS, type Alphabet, type Legend, type Roles } from './legend.js';
import { mark, noMarks, withMarks, type Marks } from './marks.js';
import { checkSides, commonest, emptyBoard, fail, type Place } from './reading.js';

type Rows = readonly (readonly string[])[];

/** The rows of a maze of blocks, split into cells. */
export interface Tiles {
  readonly rows: Rows;
  readonly alphabet: Alphabet;
  placeOf(x: number, y: number): Place;
  /** Its spaces stood between quotes, where no editor trims them. */
  readonly isQuoted?: boolean;
  /** Ends the message about a cell with no meaning. */
  readonly note?: string;
}

const occursIn = (rows: Rows, value: string): boolean => rows.some((row) => row.includes(value));

/** Symbols and digits never mix, since a digit among symbols is more often a label than a wall. */
export function usualFor(rows: Rows, { named }: Legend): Roles {
  const occurs = (one: string): boolean =>
    typeof named.get(one) !== 'object' && occursIn(rows, one);
  return [...'01'].some(occurs) && ![...'#█'].some(occurs) ? DIGITS : SYMBOLS;
}

/** Whether spaces stand for the open cells, so that a short row may have lost some to an editor. */
function isSpaced({ rows, alphabet }: Tiles): boolean {
  const open = [...alphabet.keys()].filter((value) => alphabet.get(value) === 'open');
  return open.includes(' ') && (occursIn(rows, ' ') || !open.some((one) => occursIn(rows, one)));
}

/** Whether rows show their width with no border: two are whole, and none is cut by half. */
function showWidth(widths: readonly number[]): boolean {
  const widest = Math.max(...widths);
  return (
    widths.indexOf(widest) < widths.lastIndexOf(widest) &&
    widths.every((width) => 2 * width > widest)
  );
}

/** Sets the blocks, and notes every other cell that is more than open in `marks`. */
export function fillBoard(tiles: Tiles, cols: number, marks: Marks): Board {
  const { rows, alphabet, placeOf, note } = tiles;
  const board = emptyBoard(cols, rows.length, placeOf(0, 0));
  rows.forEach((row, y) => {
    row.forEach((value, x) => {
      const role = alphabet.get(value) ?? stray(placeOf(x, y), value, alphabet, note);
      if (role === 'wall') board.cells[y * cols + x] = MISSING;
      else if (role !== 'open') mark(marks, value, role, y * cols + x, () => placeOf(x, y));
    });
  });
  return board;
}

export function readTiles(tiles: Tiles, legend: Legend): Maze {
  const { rows, placeOf, isQuoted } = tiles;
  const spaced = isSpaced(tiles);
  const widths = rows.map((row) => row.length);
  // Many course files run from A to B, with spaces and no border.
  const meansSpaces = legend.named.has(' ') || (occursIn(rows, 'A') && occursIn(rows, 'B'));
  const borderless =
    spaced && ((meansSpaces && showWidth(widths)) || (isQuoted && new Set(widths).size === 1));
  const usual = widths[0] === widths.at(-1) ? widths[0] : commonest(widths);
  const cols = borderless ? Math.max(...widths) : usual;
  if (!cols) fail(placeOf(0, 0), 'this maze has no open cell');
  checkSides(cols, rows.length, placeOf(0, 0));
  widths.forEach((width, y) => {
    if (borderless || width === cols || (width < cols && spaced && y)) return;
    fail(
      placeOf(Math.min(cols, width), y),
      `this row has ${width} cells, but ${y ? 'the first has' : 'most have'} ${cols}`,
    );
  });

  const marks = noMarks();
  const board = fillBoard(tiles, cols, marks);
  const isSpace = (cell: number): boolean =>
    (rows[Math.floor(cell / cols)][cell % cols] ?? ' ') === ' ';
  const breach = spaced && !borderless ? findBreach(board, isSpace) : undefined;
  if (breach !== undefined) {
    const advice = showWidth(widths) ? ', or name the space as open in a legend' : '';
    fail(
      placeOf(breach % cols, Math.floor(breach / cols)),
      `a space or a short row breaks the border; close it, or write "." for open cells${advice}`,
    );
  }
  markDoors(board, marks);
  return joinOpenCells(board, marks, placeOf(0, 0));
}

/** Makes a maze of blocks: every two open cells that touch have a passage. */
export function joinOpenCells(board: Board, marks: Marks, place: Place): Maze {
  if (!board.cells.includes(0)) fail(place, 'this maze has no open cell');
  forEachInnerSide(board, (cell, slot) => toggleWall(board, cell, slot));
  const solid = board.cells.includes(MISSING);
  return withMarks({ ...board, solid }, marks, (cell) => exists(board, cell));
}
