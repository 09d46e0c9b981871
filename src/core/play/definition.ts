import type { Cell, Direction, MazeGrid, MazePiece, Shape } from '../types.js';

/**
 * A picture as plain data, drawn part by part, in a cell 1 wide whose centre is (0, 0). On a passage,
 * (0, 0) is the middle of the doorway, and up is the way from `cell` to `to`.
 */
export type Art = readonly {
  /** SVG path data. A part with neither `d` nor `text` is the cell's own outline, whatever its shape. */
  readonly d?: string;
  /** A letter or two, centred and always upright. */
  readonly text?: string;
  /** The centre of the text. Default: 0. */
  readonly x?: number;
  readonly y?: number;
  /** The height of the text's font. Default: 0.4. */
  readonly size?: number;
  /** Default: none for a path with a `stroke`, and otherwise grey. */
  readonly fill?: string;
  /** Default: none. */
  readonly stroke?: string;
  /** Default: 0.06. */
  readonly strokeWidth?: number;
  /** From 0 to 1. A floor that lets the page show through suits light and dark themes alike. Default: 1. */
  readonly opacity?: number;
}[];

/** What a rule sees of the maze. It never changes during play. */
export interface RuleBoard {
  /** The maze with every rule's pieces. The rules are left off, so `solveMaze` goes by its walls and doors. */
  readonly grid: MazeGrid;
  /** This rule's own pieces, as they stand at the start. */
  readonly pieces: readonly MazePiece[];
  /** Finds one of those by its `cell`, and a pair by either end. With `to`, the other end must be that cell. */
  pieceAt(kind: string, cell: Cell, to?: Cell): MazePiece | undefined;
  /** The cell beyond an open passage, whatever doors and rules say. */
  next(cell: Cell, direction: Direction): Cell | undefined;
}

/** A step from one cell into the next. After a jump, `from` is the cell that was jumped from. */
export interface RuleStep<State> {
  readonly from: Cell;
  readonly to: Cell;
  readonly direction: Direction;
  readonly state: State;
  readonly board: RuleBoard;
}

/** What a rule makes happen. Whatever is left out stays as it is. */
export interface Effect<State> {
  /** The rule's new state. */
  readonly state?: State;
  /** Asks for another step in the same turn. */
  readonly slide?: Direction;
  /** Puts the player on this cell. */
  readonly jump?: Cell;
  /** Ends the game. */
  readonly lost?: boolean;
  /** A key of `words`, to show and to speak. */
  readonly say?: string;
  /** Up to 16 notes, one after another, each of 20 to 20,000 Hz and at most 2,000 ms. */
  readonly sound?: readonly { readonly hz: number; readonly ms: number }[];
  /** How pieces came to where `show` now has them: each cell that they entered, in order. */
  readonly moved?: readonly {
    readonly kind: string;
    readonly group: number;
    readonly via: readonly Cell[];
  }[];
}

/** One kind of piece. */
export interface PieceKind {
  /** Its name for people, such as "Cracked floor". */
  readonly label: string;
  /** A piece on a passage lies between `cell` and `to`. A pair stands on both. */
  readonly on: 'cell' | 'passage' | 'pair';
  /** How many of them `generateMaze` places. */
  readonly count: number;
  /** Default: a disc with the label's first letter. */
  readonly art?: (piece: MazePiece) => Art;
}

/** What `defineRule` takes. Each function must give the same answer whenever it is asked the same. */
export interface RuleDefinition<State> {
  /** Stands in share codes and storage keys. At most 64 characters. */
  readonly name: string;
  /**
   * Any JSON value that tells two rules of this name apart. `decodeMaze` passes it to the function that
   * makes the rule. Saves and recordings depend on it, so leave an option that you add later out at its default.
   */
  readonly options?: unknown;
  readonly words: {
    /** How the rule plays, in a sentence. */
    readonly help: string;
    /** Said when `allows` refuses a move. */
    readonly refused?: string;
    /** Said when the rule ends the game. */
    readonly lost?: string;
    /** Said when an effect names it in `say`. */
    readonly [more: string]: string | undefined;
  };
  /** The kinds of piece, by name. Default: none. */
  readonly pieces?: Readonly<Record<string, PieceKind>>;
  /** Drawn in every cell, under everything else. Default: nothing. */
  readonly floor?: Art | ((cell: Cell) => Art);
  /** The shapes that it can be played on. Default: all. */
  readonly shapes?: readonly Shape[];

  /** The share of a perfect maze's inner walls that the puzzle maker takes away before it begins, from 0 to 1. Default: 0.2. */
  readonly openness?: number;
  /** The player may get stuck or lose. Otherwise the puzzle maker rules that out. Default: `false`. */
  readonly mayTrap?: boolean;
  /** About how many states the rule can have on this many cells, so that too large a puzzle is refused at once. Default: 1. */
  readonly states?: (cells: number) => number;

  /** The player may let a turn pass. Default: `false`. */
  readonly canWait?: boolean;
  /** The first state: any JSON value of up to 10,000 characters. Equal values are one state. Default: `null`. */
  readonly start?: (board: RuleBoard) => State;
  /** Whether a step through an open passage may be taken. Default: it may. */
  readonly allows?: (step: RuleStep<State>) => boolean;
  /** Called for every cell that the player enters. */
  readonly enter?: (step: RuleStep<State>) => Effect<State> | false | undefined;
  /** Called once the player has come to rest, or has waited. */
  readonly afterTurn?: (now: {
    readonly cell: Cell;
    readonly state: State;
    readonly board: RuleBoard;
  }) => Omit<Effect<State>, 'slide' | 'jump'> | false | undefined;
  /** Whether the goal is open. Default: it is. */
  readonly allowsWin?: (now: { readonly state: State; readonly board: RuleBoard }) => boolean;
  /** The pieces to draw and to speak of now. Default: `board.pieces`. */
  readonly show?: (now: {
    readonly state: State;
    readonly board: RuleBoard;
  }) => readonly MazePiece[];
}
