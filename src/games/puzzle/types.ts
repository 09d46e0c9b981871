import type { Direction, Size } from '../../core/types.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type {
  BestRun,
  Game,
  GameOptions,
  HelpOptions,
  Saveable,
  SaveOptions,
} from '../../shell/state/types.js';
import type { SlidingPuzzleLabels } from './labels.js';

/** One tile that the player has slid. */
export interface SlidingPuzzleMove {
  tile: number;
  direction: Direction;
  /** The moves so far, this one included. */
  moves: number;
  elapsedMs: number;
}

/** A finished picture. */
export interface SlidingPuzzleResult {
  moves: number;
  elapsedMs: number;
  /** Undo, a hint or the solver was used. */
  assisted: boolean;
  seed: string;
}

/** What `useSlidingPuzzle` takes. */
export interface UseSlidingPuzzleOptions
  extends GameOptions<SlidingPuzzleResult>, SaveOptions, HelpOptions {
  /** Tiles a side, from 2 to 10. Default: 3. */
  size?: Size;
  /** Begins shuffled, with no Start button. Default: `false`. */
  autoStart?: boolean;
  /** Called for each tile that the player slides. */
  onMove?: (move: SlidingPuzzleMove) => void;
}

/** What `useSlidingPuzzle` returns. `move` pushes a tile in the given direction. */
export interface SlidingPuzzleGame extends Game<SlidingPuzzleResult, BestRun>, Saveable {
  /** Row by row, with 0 for the blank. */
  tiles: readonly number[];
  cols: number;
  rows: number;
  moves: number;
  /** `undo` would take a move back. */
  canUndo: boolean;
  /** Shuffles the tiles, if they still show the picture that the game opens with. */
  start: () => void;
  /** Slides a tile in the blank's row or column, and any between them. */
  slide: (tile: number) => void;
  /** Takes back the last move. */
  undo: () => void;
  /** Shows which tile to slide, once a solution has been found. */
  hint: () => void;
  /** Finds a solution and plays it. Any move takes control back. */
  autoSolve: () => void;
  /** Stops the solver. */
  stop: () => void;
}

/** How a sliding puzzle is shown. */
export interface SlidingPuzzleViewOptions extends ViewProps<
  SlidingPuzzleLabels,
  SlidingPuzzleResult
> {
  /** Any picture's URL. It is cropped to fit, and needs no CORS. Default: a built-in picture. */
  image?: string;
  /** Whether the tiles start numbered; the player can switch that. They are always numbered while a picture loads or if it fails. Default: `false`. */
  showNumbers?: boolean;
}

/** What `SlidingPuzzleView` takes. */
export interface SlidingPuzzleViewProps extends SlidingPuzzleViewOptions {
  /** What `useSlidingPuzzle` returned. */
  game: SlidingPuzzleGame;
}

/** What `SlidingPuzzle` takes. */
export interface SlidingPuzzleProps extends UseSlidingPuzzleOptions, SlidingPuzzleViewOptions {}
