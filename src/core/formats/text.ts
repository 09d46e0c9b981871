import { checkObject } from '../checks.js';
import { MazeError, orRefusal, refuse } from '../error.js';
import { createGrid, type Maze } from '../grid.js';
import type { MazeGrid } from '../types.js';
import { checkLegendCovers, findBlocks, readBlocks } from './blocks.js';
import { findBoxRows, planBoxes } from './boxes.js';
import { findJsonRows, readJsonRows } from './json.js';
import {
  alphabetOf,
  checkLegend,
  LETTERS,
  MORE_LETTERS,
  plainOf,
  type MazeLegend,
  type Meanings,
} from './legend.js';
import { findMapHeader, readMap } from './moving-ai.js';
import { findPostRows, planPosts } from './posts.js';
import { fail, noMaze, startOf } from './reading.js';
import { findBarredRows, planUnderscores } from './underscores.js';
import { readWalls } from './walls.js';

const MAX_CHARACTERS = 64 * 1024 * 1024;
/** The tallest maze takes 4,097 lines. */
const MAX_LINES = 100_000;
/** Leaves the widest maze nearly 32 characters for each cell. */
const MAX_LINE_LENGTH = 65_536;

/** How `parseMaze` reads. */
export interface ParseOptions {
  /** What the characters mean. Default: the usual ones. */
  legend?: MazeLegend;
}

function linesOf(text: string): string[] {
  const lines = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r?\r?\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) fail([MAX_LINES, 0], `the limit is ${MAX_LINES} lines`);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) fail([long, MAX_LINE_LENGTH], `the limit is ${MAX_LINE_LENGTH} characters a line`);
  return lines.map((line) => plainOf(line.trimEnd()));
}

function readLines(lines: readonly string[], meanings: Meanings): Maze {
  const { legend } = meanings;
  const header = findMapHeader(lines);
  if (header >= 0) return readMap(lines, header, legend);

  // A title or a note may look like any kind, so the kind with the most rows wins.
  const blocks = findBlocks(lines, meanings);
  const blockCount = blocks.runs.flat().length;
  if (legend.wall === undefined) {
    const alphabet = alphabetOf({ open: ' ' }, meanings);
    const postRows = findPostRows(lines, alphabet);
    const barredRows = findBarredRows(lines, alphabet);
    const boxRows = findBoxRows(lines, alphabet);
    const wallCount =
      lines.filter((line) => line.includes('|')).length +
      postRows.filter((at) => lines[at].includes('-')).length;
    if (boxRows.length > Math.max(wallCount, blockCount)) {
      return readWalls(planBoxes(lines, boxRows, alphabet));
    }
    if (wallCount && wallCount >= blockCount) {
      if (postRows.length) return readWalls(planPosts(lines, postRows, alphabet));
      if (barredRows.length && wallCount > blockCount) {
        return readWalls(planUnderscores(lines, barredRows, alphabet));
      }
    }
    if (wallCount > blockCount) noMaze(startOf(lines, lines.findIndex(Boolean)));
  }
  if (blockCount) return readBlocks(blocks, legend);
  if (Object.keys(legend).length) checkLegendCovers(lines, meanings);
  return noMaze(startOf(lines, Math.max(0, lines.findIndex(Boolean))));
}

/**
 * Reads a maze of blocks, of digits, of thin walls, or a Moving AI map. Throws a `MazeError` that
 * names the place and the cause when the text is broken or ambiguous.
 */
export function parseMaze(text: string, options?: ParseOptions): MazeGrid;
/** Reads a maze with the usual characters, as in `texts.map(parseMaze)`. */
export function parseMaze(text: string): MazeGrid;
export function parseMaze(text: string, optionsOrIndex?: ParseOptions | number): MazeGrid {
  if (typeof text !== 'string') refuse('text', 'a string', text);
  const options = typeof optionsOrIndex === 'number' ? {} : (optionsOrIndex ?? {});
  checkObject('options', options);
  const legend = checkLegend(options.legend ?? {});
  if (text.length > MAX_CHARACTERS) {
    throw new MazeError(
      'invalid-text',
      `The text has ${text.length} characters, and the limit is 64 MiB.`,
    );
  }
  const jsonRows = findJsonRows(text);
  if (jsonRows) return createGrid(readJsonRows(jsonRows, { legend, letters: MORE_LETTERS }));

  const lines = linesOf(text);
  // A, B and F also make titles and column headings, so they are marks only where they have to be.
  if (/[ABF]/.test(text)) {
    const maze = orRefusal(() => readLines(lines, { legend, letters: LETTERS }));
    if (!(maze instanceof MazeError)) return createGrid(maze);
  }
  return createGrid(readLines(lines, { legend, letters: MORE_LETTERS }));
}
