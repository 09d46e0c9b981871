import { isOpen, toggleWall, type Board } from '../board.js';
import { DOWN, LEFT, UP } from '../direction.js';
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

const POST = /[+o.]/i;
const FOREIGN = /[^-+o.| sge]/i;

export function isPostRow(line: string): boolean {
  const text = line.trim();
  return (
    /^[+o.][- sge]/i.test(text) &&
    POST.test(text.at(-1)!) &&
    !/[^-+o. sge]|[sge]{2}/i.test(text) &&
    /[- ]/.test(text)
  );
}

const isClosed = (line = ''): boolean => isPostRow(line) && !line.trim().includes(' ');

/** Refuses rows of the maze that lie outside its first and last sound row of posts. */
function checkSurroundings(lines: readonly string[], top: number, bottom: number): void {
  const isRow = (at: number): boolean =>
    /[|+o.]/i.test(lines[at] ?? '') &&
    /[-|]/.test(lines[at]) &&
    isDamagedRow(lines[at], lines[top], FOREIGN);
  // A stray row of cells is most often sound, and the row of posts beyond it at fault.
  const stray = [top - 2, top - 1, bottom + 2, bottom + 1].find(
    (at) => isRow(at) && lines[at < top ? top - 1 : bottom + 1],
  );
  if (stray === undefined && top < bottom) return;
  const at = stray ?? top;
  const text = lines[at].trim();
  const odd = text.search(FOREIGN);
  fail(
    [at, indentOf(lines[at]) + Math.max(0, odd)],
    odd < 0
      ? 'a maze must begin and end with a whole row of posts, with rows of cells between'
      : `${nameOf(text[odd])} has no meaning in a maze of posts and walls`,
  );
}

/** A maze while it is being read. */
interface Reading {
  readonly board: Board;
  readonly marks: Marks;
  /** The cells with a gap in their outer wall, in reading order. */
  readonly gaps: Map<number, Place>;
  /** The column of the first post. */
  readonly indent: number;
  /** Columns from one post to the next. */
  readonly pitch: number;
}

function expected(line: string, place: Place, what: string): never {
  fail(place, `expected ${what}, found ${nameOf(line[place[1]])}`);
}

/** Reads the level walls above the cells of row `y`. */
function readPostRow(reading: Reading, line: string, at: number, y: number): void {
  const { board, marks, gaps, indent, pitch } = reading;
  const { cols, rows } = board.lattice;
  const outer = y === 0 || y === rows;
  for (let x = 0; x <= cols; x++) {
    const post = indent + x * pitch;
    if (!POST.test(line[post] ?? '')) expected(line, [at, post], 'a post (+, o or .)');
    if (x === cols) break;
    const cell = Math.min(y, rows - 1) * cols + x;
    const walled = line[post + 1] === '-';
    for (let column = post + 1; column < post + pitch; column++) {
      const character = line[column] ?? ' ';
      if (character === (walled ? '-' : ' ')) continue;
      if (walled || !outer || !readMark(marks, character, cell, () => [at, column])) {
        expected(line, [at, column], `${pitch - 1} of "-", or as many spaces, between two posts`);
      }
    }
    if (walled) continue;
    if (outer) gaps.set(cell, [at, post + 1]);
    else toggleWall(board, cell, UP);
  }
}

/** Reads the letters and the upright walls of row `y`. */
function readCellRow(reading: Reading, line: string, at: number, y: number): void {
  const { board, marks, gaps, indent, pitch } = reading;
  const { cols } = board.lattice;
  for (let x = 0; x <= cols; x++) {
    const post = indent + x * pitch;
    const cell = y * cols + Math.min(x, cols - 1);
    const outer = x === 0 || x === cols;
    const edge = line[post] ?? ' ';
    if (edge !== '|') {
      if (edge !== ' ' && !(outer && readMark(marks, edge, cell, () => [at, post]))) {
        expected(line, [at, post], '"|" or a space, in line with the posts');
      }
      if (outer) gaps.set(cell, [at, post]);
      else toggleWall(board, cell, LEFT);
    }
    for (let column = post + 1; x < cols && column < post + pitch; column++) {
      const character = line[column] ?? ' ';
      if (character !== ' ' && !readMark(marks, character, cell, () => [at, column])) {
        expected(line, [at, column], 'S, G or a space in a cell');
      }
    }
  }
}

/** Reads lone letters on the line just outside a wall. Each marks the gap that it stands at. */
function readLabels(reading: Reading, line: string, at: number, wall: string, y: number): void {
  const { board, marks, indent, pitch } = reading;
  if (/[^ sge]|\w\w/i.test(line.trim())) return;
  for (const { 0: letter, index } of line.matchAll(/\w/g)) {
    if (index < indent || wall[index] !== ' ') {
      fail([at, index], `${nameOf(letter)} stands outside the maze; put it in a cell or at a gap`);
    }
    const cell = y * board.lattice.cols + Math.floor((index - indent) / pitch);
    readMark(marks, letter, cell, () => [at, index]);
  }
}

/** Reads rows of posts and level walls that take turns with rows of cells and upright walls. */
export function readPosts(lines: readonly string[]): Maze {
  const rowsOfPosts = lines.flatMap((line, at) => (isPostRow(line) ? [at] : []));
  const top = rowsOfPosts[0];
  const bottom = rowsOfPosts.at(-1)!;
  const indent = indentOf(lines[top]);
  checkSurroundings(lines, top, bottom);

  const pitch = lines[top].slice(indent + 1).search(POST) + 1;
  const cols = Math.ceil((lines[top].length - indent - 1) / pitch);
  const rows = Math.ceil((bottom - top) / 2);
  const board = emptyBoard(cols, rows, [top, indent]);
  const reading: Reading = { board, marks: { goals: new Set() }, gaps: new Map(), indent, pitch };
  const end = indent + cols * pitch + 1;

  for (let at = top; at <= top + 2 * rows; at++) {
    const line = lines[at] ?? '';
    if (line && indentOf(line) < indent) {
      expected(line, [at, indentOf(line)], 'the same indentation as the first row');
    }
    if (!line && cols > 1 && isClosed(lines[at - 1]) && isClosed(lines[at + 1])) {
      fail([at, indent], 'a blank line parts two mazes; give one at a time');
    }
    ((at - top) % 2 ? readCellRow : readPostRow)(reading, line, at, (at - top) >> 1);
    if (line.length > end) {
      expected(
        line,
        [at, end + indentOf(line.slice(end))],
        'the row to end, as the first one does',
      );
    }
  }
  readLabels(reading, lines[top - 1] ?? '', top - 1, lines[top], 0);
  readLabels(reading, lines[bottom + 1] ?? '', bottom + 1, lines[bottom], rows - 1);

  markGaps(reading);
  return withEnds(board, reading.marks, (cell) => board.cells[cell] > 0);
}

/** Gaps in the outer wall stand in, in reading order, for the letters that are missing. */
function markGaps({ board, marks, gaps }: Reading): void {
  const free = [...gaps].filter(([cell]) => cell !== marks.start && !marks.goals.has(cell));
  const missing = +(marks.start === undefined) + +!marks.goals.size;
  // With both letters, an entrance and an exit are harmless; more suggests a text that was cut short.
  const allowed = missing || 2;
  if (free.length > allowed) {
    fail(
      free[allowed][1],
      'one gap too many in the outer wall to tell the start and the goal; close it, and mark them with S and G',
    );
  }
  const cells = free.map(([cell]) => cell);
  const onlyTheExit = missing === 2 && cells.length === 1 && cells[0] === board.cells.length - 1;
  if (!onlyTheExit) marks.start ??= cells.shift();
  if (!marks.goals.size && cells.length) marks.goals.add(cells[0]);
}

export function writePosts(maze: Maze): string[] {
  const { cols, rows } = maze.lattice;
  const goals = new Set(maze.goals);
  const lines = [`+${'---+'.repeat(cols)}`];
  for (let y = 0; y < rows; y++) {
    const cells = [];
    const posts = [];
    for (let cell = y * cols; cell < (y + 1) * cols; cell++) {
      const letters = (cell === maze.start ? 'S' : '') + (goals.has(cell) ? 'G' : '');
      cells.push(`${isOpen(maze, cell, LEFT) ? ' ' : '|'} ${letters.padEnd(2)}`);
      posts.push(isOpen(maze, cell, DOWN) ? '+   ' : '+---');
    }
    lines.push(`${cells.join('')}|`, `${posts.join('')}+`);
  }
  return lines;
}
