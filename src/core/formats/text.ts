import { checkObject } from '../checks.js';
import { MazeError, orRefusal, refuse } from '../error.js';
import { createGrid, type Maze } from '../grid.js';
import { checkRules, engineOf } from '../play/engine.js';
import type { MazeGrid, RuleList } from '../types.js';
import { explain, guessTiles, refuseWallList } from './advice.js';
import { findBlocks, readBlocks, withoutDeclaration } from './blocks.js';
import { findBoxRows, planBoxes } from './boxes.js';
import { findJson } from './json.js';
import {
  alphabetOf,
  checkLegend,
  LETTERS,
  MORE_LETTERS,
  plainOf,
  type Legend,
  type MazeLegend,
  type Roles,
} from './legend.js';
import { findBareHeader, findTypedHeader, readMap, tilesOfMap } from './moving-ai.js';
import { findPostRows, planPosts, withPlainStrokes } from './posts.js';
import { fail, noMaze, startOf } from './reading.js';
import { readTiles, type Tiles } from './tiles.js';
import { findBarredRows, planUnderscores } from './underscores.js';
import { readWalls } from './walls.js';

const MAX_CHARACTERS = 64 * 1024 * 1024;
/** The tallest maze takes 4,097 lines. */
const MAX_LINES = 100_000;
/** Leaves the widest maze nearly 32 characters for each cell. */
const MAX_LINE_LENGTH = 65_536;
/** Advice takes a second reading, so a longer text is refused without any. */
const MAX_CHARACTERS_ADVISED = 1024 * 1024;

/** How `parseMaze` reads. */
export interface ParseOptions {
  /** What the characters mean. Default: the usual ones. */
  legend?: MazeLegend<string | readonly (string | number)[]>;
  /** The rules of the maze, whose pieces `legend.pieces` names. Default: none. */
  rules?: RuleList;
}

/** A text whose form is known, to be read under any legend. */
interface Source {
  read(legend: Legend): Maze;
  /** Its cells, whatever they mean. */
  tilesOf(legend: Legend): Tiles | undefined;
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

function readAnyKind(
  lines: readonly string[],
  legend: Legend,
  letters: Roles,
  parted: 'table' | 'code',
): Maze {
  // A title or a note may look like any kind, so the kind with the most rows wins.
  const blocks = findBlocks(lines, legend, letters, parted);
  const blockCount = blocks.runs.flat().length;
  if (!legend.given.has('wall')) {
    const alphabet = alphabetOf({ open: ' ', ...letters }, legend);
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
  return noMaze(startOf(lines, Math.max(0, lines.findIndex(Boolean))));
}

function readLines(
  lines: readonly string[],
  legend: Legend,
  parted: 'table' | 'code' = 'table',
): Maze {
  // A, B and F also make titles and column headings, so they are marks only where they have to be.
  if (lines.some((line) => /[ABF]/.test(line))) {
    const maze = orRefusal(() => readAnyKind(lines, legend, LETTERS, parted));
    if (!(maze instanceof MazeError)) return maze;
  }
  return readAnyKind(lines, legend, MORE_LETTERS, parted);
}

const mapSource = (lines: readonly string[], header: number): Source => ({
  read: (legend) => readMap(tilesOfMap(lines, header, legend)),
  tilesOf: (legend) => tilesOfMap(lines, header, legend),
});

const linesSource = (lines: readonly string[], parted?: 'code'): Source => ({
  read: (legend) => readLines(lines, legend, parted),
  tilesOf: (legend) => guessTiles(lines, legend),
});

/** The ways to take a text, of which the first that reads it counts. */
function* sourcesOf(text: string): Generator<Source> {
  const tilesOf = findJson(text);
  if (tilesOf) return yield { tilesOf, read: (legend) => readTiles(tilesOf(legend), legend) };
  const lines = linesOf(text);
  const header = findTypedHeader(lines);
  if (header >= 0) return yield mapSource(lines, header);
  yield linesSource(lines);
  refuseWallList(lines);

  // These come second, since a header, a frame or "(1, 1)" may be only a note beside a plain maze.
  const bareHeader = findBareHeader(lines);
  if (bareHeader >= 0) return yield mapSource(lines, bareHeader);
  const redrawn = withPlainStrokes(lines);
  if (redrawn) return yield linesSource(redrawn);
  const code = withoutDeclaration(lines);
  if (code) yield linesSource(code, 'code');
}

function readText(text: string, legend: Legend): Maze {
  let last: [Source, MazeError] | undefined;
  for (const source of sourcesOf(text)) {
    const maze = orRefusal(() => source.read(legend));
    if (!(maze instanceof MazeError)) return maze;
    last = [source, maze];
  }
  const [{ tilesOf, read }, refusal] = last!;
  const tiles = text.length > MAX_CHARACTERS_ADVISED ? undefined : orRefusal(() => tilesOf(legend));
  if (!tiles || tiles instanceof MazeError) throw refusal;
  return explain(refusal, tiles, legend, read);
}

/**
 * Reads a maze of blocks, of digits or of thin walls, or a Moving AI or Tiled map. Throws a
 * `MazeError` that names the place and the cause when the text is broken or ambiguous.
 */
export function parseMaze(text: string, options?: ParseOptions): MazeGrid;
/** Reads a maze with the usual characters, as in `texts.map(parseMaze)`. */
export function parseMaze(text: string): MazeGrid;
export function parseMaze(text: string, optionsOrIndex?: ParseOptions | number): MazeGrid {
  if (typeof text !== 'string') refuse('text', 'a string', text);
  const options = typeof optionsOrIndex === 'number' ? {} : (optionsOrIndex ?? {});
  checkObject('options', options);
  const rules = checkRules(options.rules ?? []);
  const legend = checkLegend(options.legend ?? {}, rules);
  if (text.length > MAX_CHARACTERS) {
    throw new MazeError(
      'invalid-text',
      `The text has ${text.length} characters, and the limit is 64 MiB.`,
    );
  }
  const maze = readText(text, legend);
  const grid = createGrid(maze);
  return rules ? createGrid(engineOf({ rules }).withRules(maze, rules, grid.pieces)) : grid;
}
