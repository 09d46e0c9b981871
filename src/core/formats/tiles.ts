import { exists, forEachInnerSide, MISSING, toggleWall, type Board } from '../board.js';
import type { Maze } from '../grid.js';
import { findBreach, markDoors } from './border.js';
import { allowedBy, type Alphabet, type MazeLegend } from './legend.js';
import { mark, noMarks, withMarks, type Marks } from './marks.js';
import { commonest, emptyBoard, fail, nameOf, type Place } from './reading.js';

/** The rows of a maze, with one character for each cell. */
export interface Tiles {
  readonly rows: readonly string[];
  readonly alphabet: Alphabet;
  placeOf(x: number, y: number): Place;
}

export const strayTile = (character: string, alphabet: Alphabet): string =>
  `${nameOf(character)} has no meaning in this maze; ${allowedBy(alphabet)}`;

/** An emoji is one cell, but two units of a string. */
const widthOf = (row: string): number => (/[\uD800-\uDBFF]/.test(row) ? [...row] : row).length;

/** Whether spaces stand for the open cells, so that a short row may have lost some to an editor. */
function isSpaced({ rows, alphabet }: Tiles): boolean {
  const occurs = (character: string): boolean => rows.some((row) => row.includes(character));
  const open = [...alphabet.keys()].filter((character) => alphabet.get(character) === 'open');
  return open.includes(' ') && (occurs(' ') || !open.some(occurs));
}

/**
 * Spaces need no border if the legend names them, or in the many course files that run from A to B.
 * The rows must then show the width by themselves, with two that are whole and none cut by half.
 */
function needsNoBorder({ rows }: Tiles, widths: readonly number[], legend: MazeLegend): boolean {
  const widest = Math.max(...widths);
  const hasAAndB = [...'AB'].every((letter) => rows.some((row) => row.includes(letter)));
  return (
    (hasAAndB || !!legend.open?.includes(' ')) &&
    widths.indexOf(widest) < widths.lastIndexOf(widest) &&
    widths.every((width) => 2 * width > widest)
  );
}

export function readTiles(tiles: Tiles, legend: MazeLegend): Maze {
  const { rows, alphabet, placeOf } = tiles;
  const spaced = isSpaced(tiles);
  const widths = rows.map(widthOf);
  const borderless = spaced && needsNoBorder(tiles, widths, legend);
  const usual = widths[0] === widths.at(-1) ? widths[0] : commonest(widths);
  const cols = borderless ? Math.max(...widths) : usual;
  if (!cols) fail(placeOf(0, 0), 'this maze has no open cell');
  const board = emptyBoard(cols, rows.length, placeOf(0, 0));
  widths.forEach((width, y) => {
    if (borderless || width === cols || (width < cols && spaced && y)) return;
    fail(
      placeOf(Math.min(cols, width), y),
      `this row has ${width} cells, but ${y ? 'the first has' : 'most have'} ${cols}`,
    );
  });

  const marks = noMarks();
  const spaces = new Uint8Array(board.cells.length).fill(1);
  rows.forEach((row, y) => {
    [...row].forEach((character, x) => {
      const cell = y * cols + x;
      const role = alphabet.get(character) ?? fail(placeOf(x, y), strayTile(character, alphabet));
      if (character !== ' ') spaces[cell] = 0;
      if (role === 'wall') board.cells[cell] = MISSING;
      else if (role !== 'open') mark(marks, role, cell, () => placeOf(x, y));
    });
  });

  if (spaced && !borderless) {
    const breach = findBreach(board, (cell) => spaces[cell] === 1);
    if (breach !== undefined) {
      fail(
        placeOf(breach % cols, Math.floor(breach / cols)),
        'a space or a short row breaks the border; close it, or write "." for open cells, or name the space as open in a legend',
      );
    }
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
