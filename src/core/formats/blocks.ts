import { MAX_SIDE } from '../checks.js';
import type { Maze } from '../grid.js';
import type { MazeLegend, Meanings } from './legend.js';
import { notationsOf, type Notation } from './notations.js';
import { brokenMaze, checkSides, fail, indentOf, noMaze, startOf } from './reading.js';
import { readTiles, strayTile } from './tiles.js';
import { isDamagedRow } from './titles.js';

/** A text as one notation sees it. */
export interface Blocks {
  readonly notation: Notation;
  readonly lines: readonly string[];
  /** The line numbers of each unbroken run of rows, longest run first. */
  readonly runs: readonly number[][];
}

function runsOf(lines: readonly string[], { isRow, isTable, cellsOf }: Notation): number[][] {
  const rows = lines.flatMap((line, at) => (isRow(line) ? at : []));
  const isLone = (y: number): boolean => rows[y - 1] !== rows[y] - 1 && rows[y + 1] !== rows[y] + 1;
  // Some programs write an empty line after every row of a table.
  const doubleSpaced = isTable && rows.every((_, y) => isLone(y));
  // Elsewhere an empty line may part two mazes, but one row of a CSV file is no maze.
  const joinsCsv = (y: number): boolean => {
    const [above, below] = [lines[rows[y - 1]], lines[rows[y]]];
    const isCsv = /[,;]/.test(above) && /[,;]/.test(below);
    return isCsv && (isLone(y - 1) || isLone(y)) && cellsOf(above).length === cellsOf(below).length;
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
export const findBlocks = (text: readonly string[], meanings: Meanings): Blocks =>
  notationsOf(meanings)
    .map((notation) => {
      const lines = text.map(notation.clean);
      return { notation, lines, runs: runsOf(lines, notation) };
    })
    .reduce((best, next) =>
      (next.runs[0]?.length ?? 0) > (best.runs[0]?.length ?? 0) ? next : best,
    );

/** Refuses what looks like more of the maze outside its longest run of rows. */
function checkSurroundings({ notation, lines, runs: [run, ...others] }: Blocks): void {
  const { alphabet, foreign, cellsOf } = notation;
  const [top, bottom] = [run[0], run.at(-1)!];
  const width = cellsOf(lines[top]).length;
  const rival = others.find(
    (rows) => rows.length >= Math.min(2, run.length) || cellsOf(lines[rows[0]]).length === width,
  )?.[0];
  const step = (run[1] ?? top + 1) - top;
  for (const at of new Set([top - 1, top - step, bottom + 1, bottom + step])) {
    const line = lines[at] ?? '';
    const odd = foreign.exec(line.trim());
    const inside = rival !== undefined && Math.sign(rival - top) === Math.sign(at - top);
    if (odd && (inside || isDamagedRow(line, lines[top], foreign, cellsOf))) {
      const mayBeTitle = !inside && /\p{L}\p{Ll}{2}/u.test(line);
      fail(
        [at, indentOf(line) + odd.index],
        strayTile(odd[0], alphabet) +
          (mayBeTitle ? '. If this line is a title, put a blank line between it and the maze' : ''),
      );
    }
    if (!odd && cellsOf(line).length >= Math.max(1, width - 1)) {
      fail(startOf(lines, at), 'the cells are not parted evenly; a line break may be missing');
    }
  }
  if (rival !== undefined) brokenMaze(startOf(lines, Math.max(top, rival)));
}

/** A word such as "see", a lone "..." in a note, or a few 0 and 1 in a list of numbers. */
function isScrap({ notation, lines, runs: [run] }: Blocks): boolean {
  const rows = run.map((at) => lines[at]);
  const has = (...roles: string[]): boolean =>
    [...notation.alphabet].some(
      ([character, role]) =>
        character !== ' ' && roles.includes(role) && rows.some((row) => row.includes(character)),
    );
  if (!has('wall', 'open', 'coin')) return true;
  const inRun = new Set(run);
  const rest = lines.filter((line, at) => line && !inRun.has(at));
  if (has('start') || !rest.length) return false;
  const width = notation.cellsOf(rows[0]).length;
  const numbers = rest.filter((line) => /^[-\d\s,;.]+$/.test(line));
  if (run.length === 1 || (run.length * width <= 2 && has('wall'))) return true;
  return notation.isTable && Math.min(run.length, width) <= 2 && numbers.length > run.length;
}

/** Where a legend leaves no row whole, names a character that it lacks. */
export function checkLegendCovers(lines: readonly string[], meanings: Meanings): void {
  const notations = notationsOf(meanings);
  // The middle of a text is the least likely to be a title.
  const at = lines.length >> 1;
  const characters = [...lines[at]];
  const odd = characters.findIndex((one) => notations.every(({ foreign }) => foreign.test(one)));
  if (odd >= 0) fail([at, odd], strayTile(characters[odd], notations[0].alphabet));
}

/** Reads one character for each cell. */
export function readBlocks(blocks: Blocks, legend: MazeLegend): Maze {
  const { notation, lines, runs } = blocks;
  const [run] = runs;
  const first = startOf(lines, run[0]);
  checkSurroundings(blocks);
  const rows = run.map((at) => lines[at]);
  // Too many rows are refused before the cells of any more are counted.
  if (rows.length > MAX_SIDE) checkSides(notation.cellsOf(rows[0]).length, rows.length, first);
  if (isScrap(blocks)) noMaze(first);
  const maze = readTiles(notation.tilesOf(rows, run), legend);
  for (const at of run) notation.checkRow?.(lines[at], at);
  return maze;
}
