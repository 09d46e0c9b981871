import { exists, forEachInnerSide, MISSING, toggleWall, type Board } from '../board.js';
import type { Maze } from '../grid.js';
import {
  checkSides,
  emptyBoard,
  fail,
  indentOf,
  isDamagedRow,
  nameOf,
  noMaze,
  readMark,
  withEnds,
  type Marks,
  type Place,
} from './reading.js';

const NOT_A_SYMBOL = /[^#█. sge]/i;
const NOT_A_DIGIT = /[^01sge\s,;"'[\]{}]/i;
const SEPARATORS = /[\s,;"'[\]{}]+/g;

const symbolsOf = (line: string): string => line.trim();
const digitsOf = (line: string): string => line.replace(SEPARATORS, '');

function isSymbolRow(line: string): boolean {
  const text = line.trim();
  return !!text && !NOT_A_SYMBOL.test(text);
}

/** Digits stand side by side, or are all parted, as in a table or an array. So "10 10" is a title. */
const isDigitRow = (line: string): boolean =>
  !NOT_A_DIGIT.test(line) && /\w/.test(line) && !(/\w\w/.test(line) && /\w\W+\w/.test(line));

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
function checkSurroundings(lines: readonly string[], runs: Run[], digits: boolean): void {
  const [[top, height], ...others] = runs;
  const [foreign, strip] = digits ? [NOT_A_DIGIT, digitsOf] : [NOT_A_SYMBOL, symbolsOf];
  const width = strip(lines[top]).length;
  const rival = others.find(
    ([at, rows]) => rows >= Math.min(2, height) || strip(lines[at]).length === width,
  )?.[0];
  for (const at of [top - 1, top + height]) {
    const line = lines[at] ?? '';
    const indent = indentOf(line);
    const odd = line.trim().search(foreign);
    const beforeRival = rival !== undefined && Math.sign(rival - top) === Math.sign(at - top);
    if (odd >= 0 && (beforeRival || isDamagedRow(line, lines[top], foreign, strip))) {
      fail(
        [at, indent + odd],
        `${nameOf(line[indent + odd])} has no meaning in a maze of blocks; if this line is a title or a note, put a blank line between it and the maze`,
      );
    }
    if (odd < 0 && Math.abs(strip(line).length - width) <= 1 && strip(line)) {
      fail([at, indent], 'the digits of this row are not parted evenly');
    }
  }
  if (rival !== undefined) {
    const at = Math.max(top, rival);
    fail(
      [at, indentOf(lines[at])],
      'the maze is broken by a gap, or a second one begins; give one, in one piece',
    );
  }
}

/** The rows of a maze, with one character for each cell. */
interface Table {
  readonly rows: readonly string[];
  /** Spaces stand for open cells, so a short row may have lost some to an editor. */
  readonly spaced: boolean;
  placeOf(x: number, y: number): Place;
}

function symbolTable(source: readonly string[], top: number): Table {
  const indent = source.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const lines = source.map((line) => line.slice(indent));
  // From three cells on, "# . #" cannot be a border with doors, so its spaces only part the cells.
  const parted = lines[0].length >= 5 && lines.every(hasSpacesBetween);
  const rows = parted ? lines.map((line) => line.replace(/(.) /g, '$1')) : lines;
  return {
    rows,
    spaced: rows.some((row) => row.includes(' ')) || !rows.some((row) => row.includes('.')),
    placeOf: (x, y) => [top + y, indent + (parted ? 2 * x : x)],
  };
}

function hasSpacesBetween(line: string): boolean {
  for (let at = 1; at < line.length; at += 2) if (line[at] !== ' ') return false;
  return true;
}

function digitTable(source: readonly string[], top: number): Table {
  checkSides(digitsOf(source[0]).length, source.length, [top, indentOf(source[0])]);
  // A change of separator is a missing value, or the start of another row on the same line.
  source.forEach((line, y) => {
    let usual: string | undefined;
    let last = '';
    for (const { 1: between, index } of line.matchAll(/\w(\W+)(?=\w)/g)) {
      if (between === last) continue;
      last = between;
      const separator = between.replace(/[\s"']/g, '');
      if (separator !== (usual ??= separator) || /[\]}]/.test(separator)) {
        fail(
          [top + y, index + 1],
          'the digits are not parted evenly; give each cell a 0 or a 1, and each row a line of its own',
        );
      }
    }
  });
  return {
    rows: source.map(digitsOf),
    spaced: false,
    placeOf(x, y) {
      let before = x;
      for (const { index } of source[y].matchAll(/\w/g)) if (!before--) return [top + y, index];
      return [top + y, source[y].length];
    },
  };
}

/** Reads one character for each cell: symbols, or the digits 0 and 1. */
export function readBlocks(lines: readonly string[]): Maze {
  const symbolRuns = runsOf(lines, isSymbolRow);
  const digitRuns = runsOf(lines, isDigitRow);
  const digits = (digitRuns[0]?.[1] ?? 0) > (symbolRuns[0]?.[1] ?? 0);
  const runs = digits ? digitRuns : symbolRuns;
  checkSurroundings(lines, runs, digits);

  const [top, height] = runs[0];
  const source = lines.slice(top, top + height);
  // A word such as "see", or a lone "..." or "10" among other text, is not a maze.
  const stray = height === 1 && lines.filter(Boolean).length > 1 && !/s/i.test(source[0]);
  if (stray || !source.some((line) => /[#█.01]/.test(line))) noMaze([top, indentOf(source[0])]);

  const table = (digits ? digitTable : symbolTable)(source, top);
  const { rows, spaced, placeOf } = table;
  const cols = rows[0].length;
  const board = emptyBoard(cols, height, placeOf(0, 0));
  const marks: Marks = { goals: new Set() };
  rows.forEach((row, y) => {
    if (row.includes('\t')) {
      fail(placeOf(row.indexOf('\t'), y), 'a tab stands for no fixed number of cells; use spaces');
    }
    if (row.length > cols || (row.length < cols && !spaced)) {
      fail(
        placeOf(Math.min(cols, row.length), y),
        `this row has ${row.length} cells, but the first has ${cols}`,
      );
    }
    for (let x = 0; x < row.length; x++) {
      if ('#█1'.includes(row[x])) board.cells[y * cols + x] = MISSING;
      else if (!'. 0'.includes(row[x])) readMark(marks, row[x], y * cols + x, () => placeOf(x, y));
    }
  });
  if (spaced) checkBorder(board, table);
  return joinOpenCells(board, marks, placeOf(0, 0));
}

/**
 * Editors trim spaces, so only a solid border shows where a spaced maze ends. It may have two
 * doors, each with an open cell behind it, clear of the corners and at most half as wide as its side.
 */
function checkBorder(board: Board, { rows, placeOf }: Table): void {
  const { cols, count, cellAt, indexOf } = board.lattice;
  const sides = [
    { first: 0, length: cols, along: 1, inwardX: 0, inwardY: 1 },
    { first: 0, length: rows.length, along: cols, inwardX: 1, inwardY: 0 },
    { first: cols - 1, length: rows.length, along: cols, inwardX: -1, inwardY: 0 },
    { first: count - cols, length: cols, along: 1, inwardX: 0, inwardY: -1 },
  ];
  let doors = 0;
  for (const { first, length, along, inwardX, inwardY } of sides) {
    for (let at = 0, width = 0; at < length; at++) {
      const { x, y } = cellAt(first + at * along);
      width = (rows[y][x] ?? ' ') === ' ' ? width + 1 : 0;
      if (!width) continue;
      if (width === 1) doors++;
      const corner = at === 0 || at === length - 1;
      const leadsIn = exists(board, indexOf(x + inwardX, y + inwardY));
      if (doors > 2 || 2 * width > length || corner || !leadsIn) {
        fail(
          placeOf(x, y),
          'a space or a short row breaks the border; spaces are open only inside a solid one, so close it or write "." for open cells',
        );
      }
    }
  }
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
