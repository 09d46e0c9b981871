import type { Direction, Seed, Size } from '../../core/types.js';

/** Where a game stands. It is `'solving'` while it plays itself. */
export type GameStatus = 'ready' | 'playing' | 'paused' | 'solving' | 'won' | 'lost';

/** The least moves and the least time of any unassisted win, each by itself. */
export interface BestRun {
  moves: number;
  elapsedMs: number;
}

/** The highest score of any unassisted game. */
export interface BestScore {
  score: number;
}

/** What every game's hook takes. */
export interface GameOptions<Result, ReportedSeed = string> {
  /** The board's size in cells. A new value starts a new game. */
  size?: Size;
  /** Names the first board. A new value starts a new game. Default: a fresh one. */
  seed?: Seed;
  /** Stops the clock and all input until it is lifted. Default: `false`. */
  paused?: boolean;
  /** The `localStorage` key for progress and best results. Default: none, and nothing is stored. */
  storageKey?: string;
  /** Called when play begins. */
  onStart?: (event: { seed: ReportedSeed }) => void;
  /** Called once when the game is won. */
  onWin?: (result: Result) => void;
  /** Called when New game has drawn a board. Passing its seed back causes no second restart. */
  onNewGame?: (event: { seed: string }) => void;
  /** Called when the same board has been set up again. */
  onRestart?: (event: { seed: ReportedSeed }) => void;
  /** Called when `initialSave` is `'invalid'`, or when `'storage'` cannot be written. Play goes on. */
  onSaveError?: (event: { cause: 'invalid' | 'storage'; error: Error }) => void;
}

/** What the maze and the puzzle add to those options. */
export interface SaveOptions {
  /** A save to begin with, in place of a fresh game or the one under `storageKey`. It is read once. Default: none. */
  initialSave?: string | null;
  /** Called with the game's save after changes, at most every 400 ms, and when the player leaves. */
  onSave?: (event: { save: string }) => void;
}

/** How the maze and the puzzle tell of help taken. */
export interface HelpOptions {
  /** Called when a move has been taken back, with the moves that are left. */
  onUndo?: (event: { moves: number }) => void;
  /** Called when a hint is shown. */
  onHint?: (event: { direction: Direction }) => void;
}

/** What the hooks of the maze and the puzzle add, so that the host can keep a game. */
export interface Saveable {
  /** The game as a short, URL-safe string. */
  getSave: () => string;
  /** Goes on with a saved game, as after a reload. Throws a `MazeError` on a bad save, and then changes nothing. */
  load: (save: string) => void;
}

/** What the real-time games add to those options. */
export interface RealTimeOptions<Result, ScoreEvent> extends GameOptions<Result> {
  /** Scales the pace, from 0.1 to 10. Each pace has its own best score. Default: 1. */
  speed?: number;
  /** Called whenever the score changes. */
  onScore?: (event: ScoreEvent) => void;
  /** Called once when the game is lost. */
  onLose?: (result: Result) => void;
}

/** What `newGame` may choose. The size lasts until a board option changes. */
export interface NewGameOptions {
  /** Default: a fresh one. */
  seed?: Seed;
  /** Default: the present size. */
  size?: Size;
}

/** What every game's hook returns. Its functions keep their identity. */
export interface Game<Result, Best, Choices = NewGameOptions, ReportedSeed = string> {
  status: GameStatus;
  /** Names the present board. */
  seed: ReportedSeed;
  /** How the game ended; null until it has. */
  result: Result | null;
  /** The best so far on this kind of board; null if there is none. */
  best: Best | null;
  /** Plays one input. */
  move: (direction: Direction) => void;
  pause: () => void;
  /** Ends a pause, other than one set by the `paused` option. */
  resume: () => void;
  /** Plays the same board from its beginning. */
  restart: () => void;
  /** Draws a fresh board, or the one that `options` name. */
  newGame: (options?: Choices) => void;
  /** Gives the board the keys, without scrolling. */
  focus: () => void;
  /** The time played. The clock starts with the first move. */
  getElapsedMs: () => number;
}
