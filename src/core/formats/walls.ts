import { toggleWall, type Board } from '../board.js';
import { LEFT, UP } from '../direction.js';
import type { Maze } from '../grid.js';
import { allowedBy, type Alphabet } from './legend.js';
import { isEnd, mark, missingEnds, noMarks, withMarks, type Marks } from './marks.js';
import { emptyBoard, fail, indentOf, nameOf, type Place } from './reading.js';

/** A row in the characters of posts and walls, and the line of the text that it stands for. */
export type Row = readonly [text: string, at: number];

/** A maze of thin walls. Rows of posts and level walls take turns with rows of cells. */
export interface Plan {
  readonly lines: readonly string[];
  readonly alphabet: Alphabet;
  readonly cols: number;
  readonly rows: number;
  /** The column of the first post. */
  readonly indent: number;
  /** Columns from one post to the next. */
  readonly pitch: number;
  /** What the text itself draws walls with, for messages. */
  readonly strokes: readonly [level: string, upright: string];
  /** From 0 to twice `rows`. */
  rowAt(index: number): Row;
}

interface Reading extends Plan {
  readonly board: Board;
  readonly marks: Marks;
  /** The cells with a gap in their outer wall, in reading order. */
  readonly gaps: Map<number, Place>;
}

function expected({ lines }: Plan, at: number, column: number, what: string, more = ''): never {
  const found = nameOf([...(lines[at] ?? '')][column]);
  fail([at, column], `expected ${what}, found ${found}${more}`, more ? 'stray' : undefined);
}

/** False for a character that a cell cannot hold. */
function readMark(reading: Reading, character: string, cell: number, place: Place): boolean {
  const role = reading.alphabet.get(character);
  if (role) mark(reading.marks, character, role, cell, () => place);
  return !!role;
}

/** Reads the level walls above the cells of row `y`. */
function readPostRow(reading: Reading, row: readonly string[], at: number, y: number): void {
  const { board, gaps, cols, rows, indent, pitch, strokes } = reading;
  const outer = y === 0 || y === rows;
  for (let x = 0; x <= cols; x++) {
    const post = indent + x * pitch;
    if (!'+oO.'.includes(row[post] ?? ' ')) expected(reading, at, post, 'a post');
    if (x === cols) break;
    const cell = Math.min(y, rows - 1) * cols + x;
    const walled = row[post + 1] === '-';
    for (let column = post + 1; column < post + pitch; column++) {
      const character = row[column] ?? ' ';
      if (character === (walled ? '-' : ' ')) continue;
      const isTrail = reading.alphabet.get(character) === 'open';
      if (walled || !(outer || isTrail) || !readMark(reading, character, cell, [at, column])) {
        expected(reading, at, column, `${pitch - 1} of "${strokes[0]}", or as many spaces`);
      }
    }
    if (walled) continue;
    if (outer) gaps.set(cell, [at, post + 1]);
    else toggleWall(board, cell, UP);
  }
}

/** Reads the marks and the upright walls of row `y`. */
function readCellRow(reading: Reading, row: readonly string[], at: number, y: number): void {
  const { board, gaps, alphabet, cols, indent, pitch, strokes } = reading;
  for (let x = 0; x <= cols; x++) {
    const post = indent + x * pitch;
    const cell = y * cols + Math.min(x, cols - 1);
    const outer = x === 0 || x === cols;
    const edge = row[post] ?? ' ';
    if (edge !== '|') {
      const isClear = edge === ' ' || alphabet.get(edge) === 'open';
      if (!isClear && !(outer && readMark(reading, edge, cell, [at, post]))) {
        expected(reading, at, post, `"${strokes[1]}" or a space, in line with the posts`);
      }
      if (outer) gaps.set(cell, [at, post]);
      else toggleWall(board, cell, LEFT);
    }
    for (let column = post + 1; x < cols && column < post + pitch; column++) {
      const character = row[column] ?? ' ';
      if (character !== ' ' && !readMark(reading, character, cell, [at, column])) {
        const isWall = '|-+'.includes(character);
        expected(reading, at, column, 'a cell', isWall ? '' : `; ${allowedBy(alphabet)}`);
      }
    }
  }
}

/** Reads lone letters on the line just outside a wall. Each marks the gap that it stands at. */
function readLabels(reading: Reading, [wall, wallAt]: Row, outward: number, y: number): void {
  const { lines, alphabet, cols, indent, pitch } = reading;
  const at = wallAt + outward;
  const labels = [...(lines[at] ?? '').matchAll(/\S+/g)];
  if (labels.some(([label]) => (alphabet.get(label) ?? 'open') === 'open')) return;
  for (const { 0: letter, index } of labels) {
    if (index < indent || wall[index] !== ' ') {
      fail([at, index], `${nameOf(letter)} stands outside the maze; put it in a cell or at a gap`);
    }
    readMark(reading, letter, y * cols + Math.floor((index - indent) / pitch), [at, index]);
  }
}

/** Gaps in the outer wall stand in, in reading order, for the letters that are missing. */
function markGaps({ board, marks, gaps }: Reading): void {
  const free = [...gaps].filter(([cell]) => !isEnd(marks, cell));
  const missing = missingEnds(marks);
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

export function readWalls(plan: Plan): Maze {
  const { cols, rows, indent, pitch, rowAt } = plan;
  const board = emptyBoard(cols, rows, [rowAt(0)[1], indent]);
  const reading: Reading = { ...plan, board, marks: noMarks(), gaps: new Map() };
  const end = indent + cols * pitch + 1;
  for (let index = 0; index <= 2 * rows; index++) {
    const [text, at] = rowAt(index);
    if (text && indentOf(text) < indent) {
      expected(plan, at, indentOf(text), 'the same indentation as the other rows');
    }
    const row = [...text];
    (index % 2 ? readCellRow : readPostRow)(reading, row, at, index >> 1);
    if (row.length > end) {
      expected(plan, at, end + indentOf(text.slice(end)), 'the row to end, as the others do');
    }
  }
  readLabels(reading, rowAt(0), -1, 0);
  readLabels(reading, rowAt(2 * rows), 1, rows - 1);
  markGaps(reading);
  return withMarks(board, reading.marks, (cell) => board.cells[cell] > 0);
}
