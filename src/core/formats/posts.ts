import { isOpen, toggleWall } from '../board.js';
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
    (at) => isRow(at) && isRow(at < top ? top - 1 : bottom + 1),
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
  const marks: Marks = { goals: new Set() };
  const gaps = new Map<number, Place>();
  const end = indent + cols * pitch + 1;

  for (let at = top; at <= top + 2 * rows; at++) {
    const line = lines[at] ?? '';
    const y = (at - top) >> 1;
    const ofPosts = (at - top) % 2 === 0;
    const expected = (column: number, what: string): never =>
      fail([at, column], `expected ${what}, found ${nameOf(line[column])}`);
    if (line && indentOf(line) < indent)
      expected(indentOf(line), 'the same indentation as the first row');
    if (!line && cols > 1 && isClosed(lines[at - 1]) && isClosed(lines[at + 1])) {
      fail([at, indent], 'a blank line parts two mazes; give one at a time');
    }

    for (let x = 0; x <= cols; x++) {
      const column = indent + x * pitch;
      const cell = Math.min(y, rows - 1) * cols + Math.min(x, cols - 1);
      const edge = line[column] ?? ' ';
      if (ofPosts) {
        if (!POST.test(edge)) expected(column, 'a post (+, o or .)');
      } else if (edge !== '|') {
        const outer = x === 0 || x === cols;
        if (edge !== ' ' && !(outer && readMark(marks, edge, cell, () => [at, column]))) {
          expected(column, '"|" or a space, in line with the posts');
        }
        if (outer) gaps.set(cell, [at, column]);
        else toggleWall(board, cell, LEFT);
      }
      if (x === cols) break;

      const walled = ofPosts && line[column + 1] === '-';
      const outer = y === 0 || y === rows;
      for (let inside = column + 1; inside < column + pitch; inside++) {
        const character = line[inside] ?? ' ';
        if (character === (walled ? '-' : ' ')) continue;
        if (
          walled ||
          (ofPosts && !outer) ||
          !readMark(marks, character, cell, () => [at, inside])
        ) {
          expected(
            inside,
            ofPosts
              ? `${pitch - 1} of "-", or as many spaces, between two posts`
              : 'S, G or a space in a cell',
          );
        }
      }
      if (ofPosts && !walled) {
        if (outer) gaps.set(cell, [at, column + 1]);
        else toggleWall(board, cell, UP);
      }
    }
    if (line.length > end)
      expected(end + indentOf(line.slice(end)), 'the row to end, as the first one does');
  }

  markGaps(marks, gaps, board.cells.length - 1);
  return withEnds(board, marks, (cell) => board.cells[cell] > 0);
}

/** Gaps in the outer wall stand in, in reading order, for the letters that are missing. */
function markGaps(marks: Marks, gaps: Map<number, Place>, lastCell: number): void {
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
  const onlyTheExit = missing === 2 && cells.length === 1 && cells[0] === lastCell;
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
