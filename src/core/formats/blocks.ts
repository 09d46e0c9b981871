import { MAX_SIDE } from '../checks.js';
import type { Maze } from '../grid.js';
import { notationOf, type Notation } from './cells.js';
import {
  alphabetOf,
  DIGITS,
  hasWholeValues,
  isCharacter,
  stray,
  SYMBOLS,
  type Legend,
  type Roles,
} from './legend.js';
import { brokenMaze, checkSides, fail, indentOf, noMaze, startOf } from './reading.js';
import { readTiles } from './tiles.js';
import { isDamagedRow } from './titles.js';

/** What stands before the first bracket in `maze = [` or `np.array([`. */
const DECLARATION = /^\s*[a-z_$][^=]{0,80}=\s*[\w.]*\s*(?=[[({])|^\s*[a-z][\w.]*(?=\()/i;

/** A text as one notation sees it. */
export interface Blocks {
  readonly notation: Notation;
  readonly text: readonly string[];
  /** The outline of each line of the text. */
  readonly lines: readonly string[];
  /** The line numbers of each unbroken run of rows, longest run first. */
  readonly runs: readonly number[][];
}

/** Blanks out the declaration of a maze in a program. Gives nothing if the text is no program. */
export function withoutDeclaration(lines: readonly string[]): readonly string[] | undefined {
  // Only the first that leaves a bracket open, so that neither `start = (0, 0)` nor a second maze joins it.
  const declared = lines.findIndex(
    (line) => DECLARATION.test(line) && line.split(/[[({]/).length > line.split(/[\])}]/).length,
  );
  if (declared < 0 && !lines.some((line) => /^[\s[{]*[("']/.test(line))) return;
  const blank = (words: string): string => ' '.repeat(words.length);
  return lines.map((line, at) => (at === declared ? line.replace(DECLARATION, blank) : line));
}

function runsOf(lines: readonly string[], { isRow, layout, withoutGaps }: Notation): number[][] {
  const rows = lines.flatMap((line, at) => (isRow(line) ? at : []));
  const isLone = (y: number): boolean => rows[y - 1] !== rows[y] - 1 && rows[y + 1] !== rows[y] + 1;
  // Some programs write an empty line after every row of a table.
  const doubleSpaced = layout !== 'drawing' && rows.every((_, y) => isLone(y));
  // Elsewhere an empty line may part two mazes, but one row of a CSV file is no maze.
  const joinsCsv = (y: number): boolean => {
    const [above, below] = [lines[rows[y - 1]], lines[rows[y]]];
    const isCsv = /[,;]/.test(above) && /[,;]/.test(below);
    return (
      isCsv &&
      (isLone(y - 1) || isLone(y)) &&
      withoutGaps(above).length === withoutGaps(below).length
    );
  };
  const runs: number[][] = [];
  rows.forEach((at, y) => {
    const followsEmptyLine = rows[y - 1] === at - 2 && !lines[at - 1];
    const joins = rows[y - 1] === at - 1 || (followsEmptyLine && (doubleSpaced || joinsCsv(y)));
    if (!joins) runs.push([]);
    runs.at(-1)!.push(at);
  });
  return runs.sort((a, b) => b.length - a.length);
}

/** Finds the notation with the longest run of rows. */
export const findBlocks = (
  text: readonly string[],
  legend: Legend,
  letters: Roles,
  parted: 'table' | 'code',
): Blocks =>
  (
    [
      ['drawing', SYMBOLS],
      [parted, DIGITS],
      [parted, parted === 'code' ? SYMBOLS : { ...SYMBOLS, open: '.' }],
    ] as const
  )
    .map(([layout, usual]) => {
      const notation = notationOf(layout, alphabetOf({ ...usual, ...letters }, legend));
      const lines = text.map(notation.outlineOf);
      return { notation, text, lines, runs: runsOf(lines, notation) };
    })
    .reduce((best, next) =>
      (next.runs[0]?.length ?? 0) > (best.runs[0]?.length ?? 0) ? next : best,
    );

/** Refuses what looks like more of the maze outside its longest run of rows. */
function checkSurroundings({ notation, text, lines, runs: [run, ...others] }: Blocks): void {
  const { alphabet, foreign, cellsOf, withoutGaps } = notation;
  const [top, bottom] = [run[0], run.at(-1)!];
  const width = withoutGaps(lines[top]).length;
  const rival = others.find(
    (rows) =>
      rows.length >= Math.min(2, run.length) || withoutGaps(lines[rows[0]]).length === width,
  )?.[0];
  const step = (run[1] ?? top + 1) - top;
  for (const at of new Set([top - 1, top - step, bottom + 1, bottom + step])) {
    const line = lines[at] ?? '';
    const odd = foreign.exec(line.trim());
    const inside = rival !== undefined && Math.sign(rival - top) === Math.sign(at - top);
    // Whole values are arbitrary, so a row of unnamed ones looks like nothing but its width.
    const fits =
      hasWholeValues(alphabet) &&
      withoutGaps(line) !== line.trim() &&
      cellsOf(text[at] ?? '').length === width;
    if (odd && (inside || fits || isDamagedRow(line, lines[top], foreign, withoutGaps))) {
      const mayBeTitle = !inside && /\p{L}\p{Ll}{2}/u.test(line);
      const cure = '. If this line is a title, put a blank line between it and the maze';
      stray([at, indentOf(line) + odd.index], odd[0], alphabet, mayBeTitle ? cure : '');
    }
    if (!odd && withoutGaps(line).length >= Math.max(1, width - 1)) {
      fail(startOf(lines, at), 'the cells are not parted evenly; a line break may be missing');
    }
  }
  if (rival === undefined) return;
  const second = Math.max(top, rival);
  const cure = alphabet.has(' ') ? ': if it is a row that lost its spaces, write "." for them' : '';
  brokenMaze(startOf(lines, second), lines[second - 1] ? '' : `. Line ${second} is empty${cure}`);
}

/** A word such as "see", a lone "..." in a note, or a few 0 and 1 in a list of numbers. */
function isScrap({ notation, text, lines, runs: [run] }: Blocks): boolean {
  const rows = run.map((at) => lines[at]);
  const has = (...roles: string[]): boolean =>
    [...notation.alphabet].some(
      ([value, role]) =>
        value !== ' ' &&
        roles.includes(typeof role === 'object' ? 'piece' : role) &&
        run.some((at) => (isCharacter(value) ? lines : text)[at].includes(value)),
    );
  if (!has('wall', 'open', 'coin', 'piece')) return true;
  const inRun = new Set(run);
  const rest = lines.filter((line, at) => line && !inRun.has(at));
  if (has('start') || !rest.length) return false;
  const width = notation.withoutGaps(rows[0]).length;
  const numbers = rest.filter((line) => /^[-\d\s,;.]+$/.test(line));
  if (run.length === 1 || (run.length * width <= 2 && has('wall'))) return true;
  return (
    notation.layout !== 'drawing' && Math.min(run.length, width) <= 2 && numbers.length > run.length
  );
}

export function readBlocks(blocks: Blocks, legend: Legend): Maze {
  const { notation, text, lines, runs } = blocks;
  const [run] = runs;
  const first = startOf(lines, run[0]);
  checkSurroundings(blocks);
  const rows = run.map((at) => text[at]);
  // Too many rows are refused before the cells of any more are counted.
  if (run.length > MAX_SIDE) checkSides(notation.cellsOf(rows[0].trim()).length, run.length, first);
  if (isScrap(blocks)) noMaze(first);
  const maze = readTiles(notation.tilesOf(rows, run), legend);
  for (const at of run) notation.checkEven(text[at], at);
  return maze;
}
