import { MISSING } from '../board.js';
import { MazeError, refuse } from '../error.js';
import { createGrid, mazeOf } from '../grid.js';
import type { MazeGrid } from '../types.js';
import { isBlockRow, readBlocks, writeBlocks } from './blocks.js';
import { findMapHeader, readMap } from './moving-ai.js';
import { isPostRow, readPosts, writePosts } from './posts.js';
import { fail, indentOf, noMaze } from './reading.js';

const MAX_CHARACTERS = 64 * 1024 * 1024;
/** The tallest maze takes 4,097 lines. */
const MAX_LINES = 100_000;
/** Leaves the widest maze nearly 32 characters for each cell. */
const MAX_LINE_LENGTH = 65_536;

/**
 * Reads a maze of posts and walls, of blocks, of 0 and 1, or a Moving AI map. Throws a `MazeError`
 * that names the line, the column and the cause when the text is broken or ambiguous.
 */
export function parseMaze(text: string): MazeGrid {
  if (typeof text !== 'string') refuse('text', 'a string', text);
  if (text.length > MAX_CHARACTERS) {
    throw new MazeError(
      'invalid-text',
      `The text has ${text.length} characters, and the limit is 64 MiB.`,
    );
  }
  const lines = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r?\r?\n|\r/, MAX_LINES + 1)
    .map((line, at) => {
      if (line.length > MAX_LINE_LENGTH) {
        fail([at, MAX_LINE_LENGTH], `the limit is ${MAX_LINE_LENGTH} characters a line`);
      }
      return line.trimEnd().replaceAll('\u00A0', ' ');
    });
  if (lines.length > MAX_LINES) fail([MAX_LINES, 0], `the limit is ${MAX_LINES} lines`);

  const header = findMapHeader(lines);
  if (header >= 0) return createGrid(readMap(lines, header));

  // A title or a note may look like either kind, so the kind with more rows wins.
  const blocks = lines.filter(isBlockRow).length;
  const walls = lines.filter(
    (line) => line.includes('|') || (isPostRow(line) && line.includes('-')),
  ).length;
  if (walls && walls >= blocks && lines.some(isPostRow)) return createGrid(readPosts(lines));
  if (blocks && blocks >= walls) return createGrid(readBlocks(lines));
  const first = Math.max(0, lines.findIndex(Boolean));
  return noMaze([first, indentOf(lines[first])]);
}

/** Writes a square maze as text that `parseMaze` reads back the same. */
export function formatMaze(grid: MazeGrid): string {
  const maze = mazeOf(grid);
  const obstacle =
    grid.shape !== 'square'
      ? `has ${grid.shape} cells`
      : !maze.solid && maze.cells.includes(MISSING)
        ? 'has a mask'
        : maze.solid && maze.goals.includes(maze.start) && 'is of blocks and starts on a goal';
  if (obstacle) {
    throw new MazeError(
      'invalid-option',
      `This grid ${obstacle}, which maze text cannot hold. Use encodeMaze.`,
    );
  }
  return `${(maze.solid ? writeBlocks : writePosts)(maze).join('\n')}\n`;
}
