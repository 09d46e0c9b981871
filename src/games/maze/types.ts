import type { ReactNode } from 'react';
import { MazeError } from '../../core/error.js';
import type {
  Cell,
  Direction,
  MazeGrid,
  MazeItem,
  MazeOptions,
  MazePiece,
  Passage,
  RuleList,
  Turn,
} from '../../core/types.js';
import type { Facing, MazeArtwork, MazeMarker } from '../../drawing/artwork.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type {
  BestRun,
  Game,
  GameOptions,
  HelpOptions,
  Saveable,
  SaveOptions,
} from '../../shell/state/types.js';
import type { MazeLabels } from './labels.js';
import type { Difficulty } from './rules/levels.js';

/** One move of the player's, from the cell where it began to the cell where it came to rest. */
export interface MazeMove {
  from: Cell;
  to: Cell;
  direction: Direction;
  /** The moves so far, this one included. */
  moves: number;
  elapsedMs: number;
}

/** A move that was blocked. */
export interface MazeBump {
  /** Where the player stands. */
  cell: Cell;
  direction: Direction;
  /** `'host'` is a refusal by `canMove` or by a rule. */
  cause: 'wall' | 'door' | 'host';
  /** The name of that rule. */
  rule?: string;
}

/** A maze that is won or lost. */
export interface MazeResult {
  /** The seed of the first level. Null for a board given as `grid`. */
  seed: string | null;
  /** `generateMaze(options)` rebuilds `grid`, at any level. Null for a board given as `grid`. */
  options: MazeOptions | null;
  grid: MazeGrid;
  level: number;
  moves: number;
  /** The fewest moves that win from the start, by the maze's own rules; `Infinity` if none do, or if the search gave up. */
  optimalMoves: number;
  /** From 0 to 3, as on the panel. A loss, a hint, the solver or a shown solution earns none, and Undo at most 2. */
  stars: number;
  elapsedMs: number;
  /** Undo, a hint, the solver or a shown solution was used. */
  assisted: boolean;
  /** The way walked, without waits. */
  route: Direction[];
  /** Every turn, which `verifyRoute` can check. Without a rule that lets the player wait, it equals `route`. */
  turns: Turn[];
  /** Only in a contest: every turn and its time, as a URL-safe string for `readRecording` and `MazeReplay`. */
  recording?: string;
  /** Why the game was lost: by `lose()` or a rule, or by `timeLimitMs`. Left out after a win. */
  cause?: 'host' | 'time';
  /** The name of the rule that lost it. */
  rule?: string;
}

/** What `newGame` may choose. The choices last until a board option changes. */
export interface NewMazeOptions extends Partial<Omit<MazeOptions, 'rules'>> {
  /** Gives 10, 20 or 30 cells a side, unless `size` is given. With `rules` it gives the `challenge` instead. Default: `'medium'`. */
  difficulty?: Difficulty;
}

/** What `useMaze` takes. */
export interface UseMazeOptions
  extends
    Omit<NewMazeOptions, 'seed'>,
    Omit<GameOptions<MazeResult, string | null>, 'size'>,
    SaveOptions,
    HelpOptions {
  /** A ready maze to play, in place of `seed`, `size` and the other options that make one. Default: none. */
  grid?: MazeGrid;
  /** Makes puzzles for these rules, such as `[ice(), portals()]`. An equal list restarts nothing. Default: none. */
  rules?: RuleList;
  /** Offers a slightly larger maze, or a harder puzzle, after each win. All follow from the first seed. Default: `false`. */
  levels?: boolean;
  /** Draws the shortest route from the player, and makes the run assisted. Default: `false`. */
  showSolution?: boolean;
  /** Asked on reaching a goal; unless it returns true, play goes on. Default: a goal always wins. */
  canWin?: () => boolean;
  /** Asked before each step that the maze allows, the solver's too; unless it returns true, that is a bump. Default: all are allowed. */
  canMove?: (move: Passage & { direction: Direction }) => boolean;
  /** The game is lost when its clock reaches this, which is a day at most. A new value starts a new game. Default: no limit. */
  timeLimitMs?: number;
  /** One attempt with no help, covered until Start, on a clock that never stops. Default: `false`. */
  contest?: boolean;
  /** Called for each coin or key that is picked up. */
  onCollect?: (event: { item: MazeItem }) => void;
  /** Called for each move, in runs, swipes and drags too. A whole slide is one move, and a wait is none. */
  onMove?: (move: MazeMove) => void;
  /** Called for each move that is blocked. */
  onBump?: (bump: MazeBump) => void;
  /** Called when the game is lost, and again if Undo takes a rule's loss back and another follows. */
  onLose?: (result: MazeResult) => void;
  /** Called when a rule or the search fails in play. The game stays as it was. Default: it is reported as an uncaught error. */
  onError?: (event: { error: MazeError }) => void;
}

/** What `useMaze` returns. `seed` and `options` are null for a board given as `grid`. */
export interface MazeGame
  extends Game<MazeResult, BestRun, NewMazeOptions, string | null>, Saveable {
  grid: MazeGrid;
  /** `generateMaze(options)` rebuilds `grid`. */
  options: MazeOptions | null;
  /** Counted from 1. */
  level: number;
  position: Cell;
  moves: number;
  /** The last direction tried or faced; null before the first. */
  heading: Direction | null;
  /** The coins and keys picked up, in the order of `grid.items`. Undo puts one back. */
  collected: readonly MazeItem[];
  /** The rules' pieces, as they stand now. */
  pieces: readonly MazePiece[];
  /** Uncovers a contest, and starts its clock. */
  start: () => void;
  /** Lets a turn pass, where a rule allows that. */
  wait: () => void;
  /** `undo` would take a move back. */
  canUndo: boolean;
  /** Turns the player. It is no move. */
  face: (direction: Direction) => void;
  /** Ends the game as lost, as when a rival has won. */
  lose: () => void;
  /** The way walked so far. */
  getRoute: () => Direction[];
  /** The cells of a shortest winning walk, from the player's own; null if there is none, and in a contest. */
  getSolution: () => Cell[] | null;
  /** Follows the corridor, round its bends, to the next junction, dead end, item, locked door or goal. */
  run: (direction: Direction) => void;
  /** Takes back the last move, and with it a loss to a rule. */
  undo: () => void;
  /** Shows the next step of the shortest route. */
  hint: () => void;
  /** Walks the shortest route, within about 12 seconds. Any move takes control back. */
  autoSolve: () => void;
  /** Stops the solver. */
  stop: () => void;
  /** After a win with `levels`, begins the next one. */
  nextLevel: () => void;
}

/** How a maze is shown. */
export interface MazeViewOptions extends ViewProps<MazeLabels, MazeResult> {
  /** Shows only what is near the player or was seen before. Default: `false`. */
  fog?: boolean;
  /** How many cells the view spans, from 3 up, or `'all'`. Default: all up to 40 a side, and 21 beyond. */
  visibleCells?: number | 'all';
  /** Draws the way walked. Default: `true`. */
  showTrail?: boolean;
  /** The player's artwork: SVG, centred on 0,0 in a cell 1 wide. Default: a red ball with eyes. */
  player?: ReactNode;
  /** Turns `player`, drawn facing right, to its heading. Default: it does not turn. */
  facing?: Facing;
  /** The goal's artwork, drawn as `player` is. Default: a flag on a blue disc. */
  goalMarker?: ReactNode;
  /** A coin's artwork, drawn as `player` is. Default: a gold coin. */
  coinMarker?: ReactNode;
  /** Artwork for the floor, blocks, keys, doors and the rules' pieces. Default: the kit's own. */
  artwork?: MazeArtwork;
  /** The host's own things on the board. They follow fog and camera. Default: none. */
  markers?: readonly MazeMarker[];
}

/** What `MazeView` takes. */
export interface MazeViewProps extends MazeViewOptions {
  /** What `useMaze` returned. */
  game: MazeGame;
}

/** What `Maze` takes. */
export interface MazeProps extends UseMazeOptions, MazeViewOptions {
  /** Called once for each bad input, whose message is shown in place of the maze, and when a rule fails in play. */
  onError?: (event: { error: MazeError }) => void;
}
