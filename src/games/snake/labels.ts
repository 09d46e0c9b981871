import { sharedLabels, type SharedLabels } from '../../shell/labels.js';

/** All the text of Snake. */
export interface SnakeLabels extends SharedLabels {
  /** The board's name, unless `aria-label` gives one. */
  snake: string;
  snakeHelp: string;
  /** Takes the place of `snakeHelp` on a `grid`. */
  growTo: (length: number) => string;
  /** In Help, with `wrap`. */
  wrapRule: string;
  length: (length: number) => string;
  /** The head's place in the status line, counted from 1. */
  head: (row: number, column: number) => string;
  food: string;
  hitWall: string;
  hitSelf: string;
}

export const snakeLabels: SnakeLabels = {
  ...sharedLabels,
  snake: 'Snake',
  snakeHelp: 'Eat to grow, and do not crash. Fill the board to win.',
  growTo: (length) => `Eat to grow, and do not crash. Reach length ${length} to win.`,
  wrapRule: 'Leave by one edge, and you come back by the other.',
  length: (length) => `Length ${length}`,
  head: (row, column) => `At ${column}, ${row}`,
  food: 'Food',
  hitWall: 'The snake hit the wall.',
  hitSelf: 'The snake ran into itself.',
};
