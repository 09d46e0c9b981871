import type { Direction } from '../../core/types.js';
import { sharedLabels, type SharedLabels } from '../../shell/labels.js';

/** All the text of the sliding puzzle. */
export interface SlidingPuzzleLabels extends SharedLabels {
  /** The board's name, unless `aria-label` gives one. */
  puzzle: string;
  puzzleHelp: string;
  /** In the message line, before the first move. */
  puzzleRule: string;
  start: string;
  /** The situation before Start. */
  pressStart: string;
  peek: string;
  /** Stands for `peek` in the toolbar. */
  peekWord: string;
  /** Switches the tiles' numbers on and off. */
  numbers: string;
  /** Moves the result panel off the finished picture. */
  seePicture: string;
  /** Shown while a solution is sought. */
  thinking: string;
  slid: (tile: number, direction: Direction) => string;
  /** Where the blank is, and each tile beside it with the way that it would slide. */
  blank: (place: string, beside: { tile: number; direction: Direction }[]) => string;
  /** A row of the board, counted from 1. The blank is 0. */
  tileRow: (row: number, tiles: number[]) => string;
  cannotSlide: string;
  nextSlide: (tile: number, direction: Direction) => string;
}

export const puzzleLabels: SlidingPuzzleLabels = {
  ...sharedLabels,
  puzzle: 'Sliding puzzle',
  puzzleHelp:
    'Slide the tiles into order, with the blank last. Press a tile in line with the blank to slide it.',
  puzzleRule: 'Put the tiles in order. Press one next to the gap to slide it.',
  start: 'Start',
  pressStart: 'In order. Start, or the space bar, shuffles the tiles.',
  peek: 'Peek at the picture',
  peekWord: 'Peek',
  numbers: 'Numbers',
  seePicture: 'See the picture',
  thinking: 'Thinking…',
  slid: (tile, direction) => `${tile} slid ${direction}.`,
  blank: (place, beside) =>
    `Blank: ${place}. Can slide: ${beside.map(({ tile, direction }) => `${tile} ${direction}`).join(', ')}.`,
  tileRow: (row, tiles) => `Row ${row}: ${tiles.map((tile) => tile || 'blank').join(', ')}.`,
  cannotSlide: 'No tile can slide that way.',
  nextSlide: (tile, direction) => `Hint: slide ${tile} ${direction}.`,
};
