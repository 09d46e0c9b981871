import type { Direction, Turn } from './types.js';

/** Clockwise from the top, so that an index is a heading in eighths of a turn. */
export const DIRECTIONS: readonly Direction[] = [
  'up',
  'up-right',
  'right',
  'down-right',
  'down',
  'down-left',
  'left',
  'up-left',
];

/** In the order of their numbers in a save and in a recording. */
export const TURNS: readonly Turn[] = /* @__PURE__ */ (DIRECTIONS as Turn[]).concat('wait');

/** In the order of a square cell's slots. */
export const PLAIN_DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const isDiagonal = (direction: Direction): boolean => direction.includes('-');

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];
