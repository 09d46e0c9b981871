/** Names a board. `42` and `"42"` are the same seed; seeds are always reported as strings. */
export type Seed = string | number;

/** A board's size in cells: one number for both sides, or each side by itself. */
export type Size = number | { readonly cols: number; readonly rows: number };

/** A cell, counted from the top left. In a circle `y` is the ring and `x` runs clockwise. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A direction on screen. */
export type Direction =
  'up' | 'right' | 'down' | 'left' | 'up-right' | 'down-right' | 'down-left' | 'up-left';

/** What a player does in one turn. Waiting needs a rule that allows it. */
export type Turn = Direction | 'wait';

/** How cells are laid out. */
export type Shape = 'square' | 'hex' | 'triangle' | 'circle';

/** How passages are carved. The last four need a square grid with no mask. */
export type Algorithm =
  | 'backtracker'
  | 'prim'
  | 'kruskal'
  | 'wilson'
  | 'aldous-broder'
  | 'hunt-and-kill'
  | 'growing-tree'
  | 'eller'
  | 'sidewinder'
  | 'binary-tree'
  | 'division';

/** A way to play, from `defineRule` or from a function such as `ice`. */
export interface MazeRule {
  readonly name: string;
  /** Exists in the type alone, so that only `defineRule` can make a rule. */
  readonly __brand: 'MazeRule';
}

/** Rules in any order. False entries are passed over, as in `[ice(), hard && minotaur()]`. */
export type RuleList = readonly (MazeRule | false | null | undefined)[];

/** Something that a rule has on the board. */
export interface MazePiece {
  /** A key of its rule's `pieces`. */
  readonly kind: string;
  readonly cell: Cell;
  /** The far side of a piece on a passage, or the other end of a pair. */
  readonly to?: Cell;
  /** Each kind's pieces are numbered from 0, unless a host gives the numbers. */
  readonly group: number;
  /** A word for the rule's `art`, such as `'open'` for a gate. */
  readonly look?: string;
}

/** Everything that decides a maze. */
export interface MazeOptions {
  /** The same seed and options give the same maze, in every release and engine. */
  seed: Seed;
  /** Cells a side, from 1 to 2,048, or a circle's rings, up to 1,024. Default: 20, or the mask's own size. */
  size?: Size;
  /** How passages are carved. Default: `'backtracker'`. */
  algorithm?: Algorithm;
  /** How cells are laid out. Default: `'square'`. */
  shape?: Shape;
  /** The share of dead ends to open, from 0 to 1. Default: 0, a perfect maze. */
  loops?: number;
  /** An outline: rows of text with `X` where a cell exists. A numeric `size` is its longer side. Default: none. */
  mask?: readonly string[];
  /** Where the player starts. Default: top left, or the top of a circle. */
  start?: Cell;
  /** Where the player must go. Default: bottom right, or the centre of a circle. */
  goal?: Cell | 'farthest';
  /** Coins to take before the goal opens, from 0 to 8, on up to 65,536 cells. Default: 0. */
  coins?: number;
  /** Locked doors on the way to the goal, each with one key, from 0 to 4, on up to 65,536 cells. Default: 0. */
  doors?: number;
  /** How hard the maze is among those of these options, from 0 to 1, on up to 16,384 cells. Default: the seed's own maze. */
  challenge?: number;
  /** How often passages cross over and under, from 0 to 1. Square cells only. Default: 0. */
  weave?: number;
  /** Makes a puzzle for these rules, of 25 to 400 cells. The default size is then 10, and the default `challenge` 0.3. Default: none. */
  rules?: RuleList;
}

/** Something to pick up. A key's `door` is its place in the grid's `doors`. */
export type MazeItem =
  | { readonly kind: 'coin'; readonly cell: Cell }
  | { readonly kind: 'key'; readonly cell: Cell; readonly door: number };

/** The way between two cells that are one move apart. */
export interface Passage {
  readonly from: Cell;
  readonly to: Cell;
}

/**
 * A finished maze. Read its passages with `exitsOf`. It can pass to a worker or from a server
 * component, unless it has rules; to store one, or to pass one with rules, use `encodeMaze`.
 */
export interface MazeGrid {
  readonly shape: Shape;
  /** Cells across; in a circle, the cells of the outer ring. */
  readonly cols: number;
  /** Cells down; in a circle, the rings. */
  readonly rows: number;
  readonly start: Cell;
  /** Reaching any one of these wins. */
  readonly goals: readonly Cell[];
  /** Coins and keys. A goal opens once all coins are taken. */
  readonly items: readonly MazeItem[];
  /** Passages that are locked until their key is taken. */
  readonly doors: readonly Passage[];
  /** The pieces of its rules, as they stand at the start. */
  readonly pieces: readonly MazePiece[];
  /** Exists in the type alone, so that only this package can make a grid. */
  readonly __brand: 'MazeGrid';
}

/** An open passage out of a cell. */
export interface Exit {
  direction: Direction;
  /** Going under a bridge is one move, so this may lie two cells away. */
  to: Cell;
  /** The door in this passage, if there is one: its place in the grid's `doors`. */
  door?: number;
}
