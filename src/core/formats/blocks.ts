import { exists, forEachInnerSide, MISSING, toggleWall, type Board } from '../board.js';
import type { Maze } from '../grid.js';
import {
  emptyBoard,
  fail,
  indentOf,
  isDamagedRow,
  nameOf,
  readMark,
  withEnds,
  type Marks,
  type Place,
} from './reading.js';

const NOT_A_SYMBOL = /[^#█. sge]/i;
const NOT_A_DIGIT = /[^01sge\s,;[\]]/i;
const SEPARATORS = /[\s,;[\]]/g;

function isSymbolRow(line: string): boolean {
  const text = line.trim();
  return !!text && !NOT_A_SYMBOL.test(text);
}

/** Digits stand side by side, or are all parted, as in a table or an array. */
function isDigitRow(line: string): boolean {
  const text = line.trim();
  if (NOT_A_DIGIT.test(text) || !/\w/.test(text)) return false;
  return !/\w\w/.test(text) || !/\w\W/.test(text.replace(/\],?$/, ''));
}

export const isBlockRow = (line: string): boolean => isSymbolRow(line) || isDigitRow(line);

type Run = [top: number, height: number];

/** The unbroken runs of rows, longest first. */
function runsOf(lines: readonly string[], isRow: (line: string) => boolean): Run[] {
  const runs: Run[] = [];
  lines.forEach((line, at) => {
    if (!isRow(line)) return;
    const last = runs.at(-1);
    if (last && last[0] + last[1] === at) last[1]++;
    else runs.push([at, 1]);
  });
  return runs.sort((a, b) => b[1] - a[1]);
}

/** Refuses what looks like more of the maze outside its longest run of rows. */
function checkSurroundings(
  lines: readonly string[],
  [[top, height], ...others]: Run[],
  foreign: RegExp,
): void {
  const width = lines[top].trim().length;
  const rival = others.find(
    ([at, rows]) => rows >= Math.min(2, height) || lines[at].trim().length === width,
  );
  for (const at of [top - 1, top + height]) {
    const between = rival && rival[0] < top === at < top && lines[at];
    const odd = lines[at]?.trim().search(foreign) ?? -1;
    if (odd >= 0 && (between || isDamagedRow(lines[at], lines[top], foreign))) {
      const column = indentOf(lines[at]) + odd;
      fail(
        [at, column],
        `${nameOf(lines[at][column])} has no meaning in a maze of blocks; if this line is a title or a note, put a blank line between it and the maze`,
      );
    }
    if (
      odd < 0 &&
      lines[at]?.replace(SEPARATORS, '').length === lines[top].replace(SEPARATORS, '').length
    ) {
      fail([at, indentOf(lines[at])], 'the digits of this row are not parted evenly');
    }
  }
  if (rival) {
    const at = Math.max(top, rival[0]);
    fail(
      [at, indentOf(lines[at])],
      'the maze is broken by a gap, or a second one begins; give one, in one piece',
    );
  }
}

/** Reads one character for each cell: symbols, or the digits 0 and 1. */
export function readBlocks(lines: readonly string[]): Maze {
  const symbolRuns = runsOf(lines, isSymbolRow);
  const digitRuns = runsOf(lines, isDigitRow);
  const digits = (digitRuns[0]?.[1] ?? 0) > (symbolRuns[0]?.[1] ?? 0);
  const runs = digits ? digitRuns : symbolRuns;
  checkSurroundings(lines, runs, digits ? NOT_A_DIGIT : NOT_A_SYMBOL);

  const [top, height] = runs[0];
  const source = lines.slice(top, top + height);
  const indent = source.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const rows = source.map((line) => (digits ? line.replace(SEPARATORS, '') : line.slice(indent)));
  const placeOf = (x: number, y: number): Place => [
    top + y,
    digits ? ([...source[y].matchAll(/\w/g)][x]?.index ?? source[y].length) : indent + x,
  ];
  const cols = rows[0].length;
  const board = emptyBoard(cols, height, placeOf(0, 0));
  // A short row may have lost spaces to an editor, but only where spaces stand for open cells.
  const spaced =
    !digits && (rows.some((row) => row.includes(' ')) || !rows.some((row) => row.includes('.')));
  const marks: Marks = { goals: new Set() };

  rows.forEach((row, y) => {
    if (row.length > cols || (row.length < cols && !spaced)) {
      fail(
        placeOf(Math.min(cols, row.length), y),
        `this row has ${row.length} cells, but the first has ${cols}`,
      );
    }
    for (let x = 0; x < row.length; x++) {
      const character = row[x];
      if (character === '#' || character === '█' || character === '1')
        board.cells[y * cols + x] = MISSING;
      else if (character === '\t')
        fail(placeOf(x, y), 'a tab stands for no fixed number of cells; use spaces');
      else if (character > '9') readMark(marks, character, y * cols + x, () => placeOf(x, y));
    }
  });
  checkBorder(board, rows, placeOf);
  return joinOpenCells(board, marks, placeOf(0, 0));
}

/** Editors trim spaces, so only a solid border, with two doors at most, shows where a spaced maze ends. */
function checkBorder(board: Board, rows: string[], placeOf: (x: number, y: number) => Place): void {
  const { cols } = board.lattice;
  const bottom = rows.length - 1;
  const isSpace = (x: number, y: number): boolean => (rows[y][x] ?? ' ') === ' ';
  let doors = 0;
  rows.forEach((_, y) => {
    const level = y === 0 || y === bottom;
    for (let x = 0; x < cols; x += level ? 1 : Math.max(1, cols - 1)) {
      if (!isSpace(x, y)) continue;
      const upright = x === 0 || x === cols - 1;
      const behind = level ? (y ? y - 1 : 1) * cols + x : y * cols + (x ? x - 1 : 1);
      const widens = level ? x > 0 && isSpace(x - 1, y) : isSpace(x, y - 1);
      if ((level && upright) || !bottom || !exists(board, behind) || (!widens && ++doors > 2)) {
        fail(
          placeOf(x, y),
          'a space or a short row breaks the border; spaces are open only inside a solid one, so close it or write "." for open cells',
        );
      }
    }
  });
}

/** Makes a maze of blocks: every two open cells that touch have a passage. */
export function joinOpenCells(board: Board, marks: Marks, place: Place): Maze {
  if (!board.cells.includes(0)) fail(place, 'this maze has no open cell');
  forEachInnerSide(board, (cell, slot) => toggleWall(board, cell, slot));
  const solid = board.cells.includes(MISSING);
  return withEnds({ ...board, solid }, marks, (cell) => exists(board, cell));
}

export function writeBlocks(maze: Maze): string[] {
  const { cols, rows } = maze.lattice;
  const goals = new Set(maze.goals);
  const symbolOf = (cell: number): string =>
    cell === maze.start ? 'S' : goals.has(cell) ? 'G' : exists(maze, cell) ? '.' : '#';
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => symbolOf(y * cols + x)).join(''),
  );
}
