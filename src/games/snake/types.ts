import type { ReactNode } from 'react';
import type { Cell, MazeGrid, Size } from '../../core/types.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type { BestScore, Game, RealTimeOptions } from '../../shell/state/types.js';
import type { SnakeLabels } from './labels.js';

/** A game of Snake that is won or lost. */
export interface SnakeResult {
  score: number;
  length: number;
  seed: string;
  /** What the snake ran into; null after a win. */
  cause: 'wall' | 'self' | null;
  /** `autoplay` played some of it, so it is no best score. */
  assisted: boolean;
}

/** What `useSnake` takes. */
export interface UseSnakeOptions extends RealTimeOptions<
  SnakeResult,
  { score: number; length: number }
> {
  /** Cells a side, from 8 to 200. Default: 40 x 28. */
  size?: Size;
  /** A level of square cells with thin walls or blocks, up to 200 a side. It cannot be combined with `size`. It needs a loop for the snake to go round. Default: none. */
  grid?: MazeGrid;
  /** How much food lies on the board at once, from 1 to 50. Default: 1. */
  foodCount?: number;
  /** The snake leaves by one edge and comes back by the other. Default: `false`. */
  wrap?: boolean;
  /** The snake plays itself, until any input takes over. Both sides must be even, and it takes no `grid`. Default: `false`. */
  autoplay?: boolean;
}

/** What `useSnake` returns. */
export interface SnakeGame extends Game<SnakeResult, BestScore> {
  cols: number;
  rows: number;
  head: Cell;
  length: number;
  /** The length that wins: every cell of an open board, or about half of the room on a `grid`. */
  winningLength: number;
  food: readonly Cell[];
  score: number;
  /** Every cell of the snake, head first. */
  getBody: () => Cell[];
}

/** How Snake is shown. */
export interface SnakeViewOptions extends ViewProps<SnakeLabels, SnakeResult> {
  /** The food's artwork: SVG, centred on 0,0 in a cell 1 wide, or a short string. Default: an apple. */
  foodMarker?: ReactNode;
}

/** What `SnakeView` takes. */
export interface SnakeViewProps extends SnakeViewOptions {
  /** What `useSnake` returned. */
  game: SnakeGame;
}

/** What `Snake` takes. */
export interface SnakeProps extends UseSnakeOptions, SnakeViewOptions {}
