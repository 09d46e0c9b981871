import type { Plan } from '../assemble.js';
import type { Board } from '../board.js';
import { refuse } from '../error.js';
import type { Side } from '../geometry/geometry.js';
import type { Placement } from '../geometry/move-path.js';
import type { Maze, Piece, PieceChecker } from '../grid.js';
import type { MazePiece, MazeRule, RuleList, Turn } from '../types.js';
import type { Art, Effect, PieceKind, RuleDefinition } from './definition.js';

/** All that decides what someone in a maze can do next. */
export interface Walker {
  readonly cell: number;
  /** The items picked up: a bit for each index of `maze.items`. A key is kept after use. */
  readonly held: number;
  /** Frozen JSON values, one for each of `maze.rules`. */
  readonly states?: readonly unknown[];
  /** The name of the rule that has ended the game. */
  readonly lostTo?: string;
}

/** A turn that changed nothing. */
export interface Blocked {
  readonly blockedBy: 'wall' | 'door' | 'rule';
  /** The name of the rule that refused the step, or that would slide the player round for ever. */
  readonly rule?: string;
  /** How far such a slide was followed, which a search counts as work. */
  readonly steps?: number;
}

export interface PassedCell {
  readonly cell: number;
  /** It was reached by a jump from the cell before it. */
  readonly jumped: boolean;
}

/** What a rule asks to have shown and heard. */
export interface Notice extends Pick<Effect<unknown>, 'say' | 'sound'> {
  readonly rule: string;
  /** When it happened: an index of `passed`, or that list's length once the player had come to rest. */
  readonly at: number;
  readonly moved?: readonly {
    readonly kind: string;
    readonly group: number;
    readonly via: readonly number[];
  }[];
}

/** A turn that was made. If it lost the game, `walker.lostTo` says to which rule. */
export interface Played {
  readonly blockedBy?: undefined;
  readonly turn: Turn;
  readonly walker: Walker;
  /** Every cell entered, in order. A wait has none. */
  readonly passed: readonly PassedCell[];
  /** It ended on an open goal. */
  readonly arrived: boolean;
  readonly effects: readonly Notice[];
  /** It ended on a goal before the rules' `afterTurn` was called. */
  readonly owesAfterTurn?: boolean;
}

/** Plays one maze's rules. */
export interface Referee {
  readonly firstStates: readonly unknown[];
  /** A search has no use for `effects`, and leaves them unread by being `silent`. */
  play(walker: Walker, turn: Turn, silent?: boolean): Played | Blocked;
  rest(played: Played): Played;
  allowsWin(walker: Walker): boolean;
}

/** Knows a shortest win from anywhere in one maze. With rules, any question may throw `too-slow`. */
export interface Guide {
  /** In turns; -1 if no win is left. */
  movesLeft(walker: Walker): number;
  /** None if no win is left, or once the walker has arrived. */
  nextTurn(walker: Walker): Turn | undefined;
  /** Where that turn ends; -1 if no win is left; the walker's own cell once it has arrived. */
  nextCell(walker: Walker): number;
  /** The item that the walk makes for, as an index of `maze.items`; -1 for a goal, or if no win is left. */
  nextItem(walker: Walker): number;
}

/** A piece as its rule shows it now. */
export interface ShownPiece extends Piece, Pick<PieceKind, 'label' | 'on'> {
  readonly rule: string;
  /** The same piece as a host sees it. */
  readonly piece: MazePiece;
  readonly art: Art;
}

/** The attributes of a `<path>` with round caps and joins, or of a `<text>` that is centred on `x` and `y`. */
export type PlacedArt = { readonly fill: string; readonly opacity?: number } & (
  | {
      readonly d: string;
      readonly stroke: string;
      readonly strokeWidth: number;
      readonly strokeDasharray?: string;
    }
  | { readonly text: string; readonly x: number; readonly y: number; readonly fontSize: number }
);

/** How the turns of a win are drawn. */
export interface AnswerStyle {
  readonly color: string;
  readonly width?: number;
  /** From the entrance to the start, and from the goal to its exit. */
  readonly wayIn?: readonly Side[];
  readonly wayOut?: readonly Side[];
}

/** What play can come to in a maze, as far as it is known. */
export interface Review {
  /** A shortest win; null if none was found. */
  readonly answer: readonly Played[] | null;
  /** The search passed its budget: before a win was found, or else before the rest was known. */
  readonly gaveUp?: boolean;
  /** 1 for each cell that play enters. */
  readonly entered?: Uint8Array;
  /** Only where a win is possible and a player can throw it away: 1 for each cell of rest from which there never is one. */
  readonly traps?: Uint8Array;
}

export interface Engine extends PieceChecker {
  refereeOf(maze: Maze): Referee;
  createGuide(maze: Maze): Guide;
  /** Yields often, so that it can be run in slices, and once with the answer as soon as that is known. */
  review(maze: Maze): Generator<Review | undefined, Review>;
  makePuzzle(
    empty: Board,
    plan: Plan,
    rules: readonly MazeRule[],
    seed: string,
    challenge: number,
  ): Maze;
  /** The most cells on which the maker takes these rules and items. */
  mostPuzzleCells(rules: readonly MazeRule[], items: Pick<Plan, 'coins' | 'doors'>): number;
  shownPieces(maze: Maze, walker: Walker): ShownPiece[];
  placementsOf(maze: Maze, piece: ShownPiece): Placement[];
  pieceArt(maze: Maze, piece: ShownPiece): PlacedArt[];
  answerArt(maze: Maze, turns: readonly Played[], style: AnswerStyle): PlacedArt[];
  floorArtOn(maze: Maze, background: string): PlacedArt[];
  floorArt(maze: Maze, cells?: readonly number[]): PlacedArt[];
}

/** The inside of a `MazeRule`. */
export interface Rule extends MazeRule {
  /** Checked, with its options as a frozen copy. */
  readonly _definition: RuleDefinition<unknown>;
  /** Its name and options as JSON, with keys in order. */
  readonly _key: string;
  readonly _engine: Engine;
}

export const definitionOf = (rule: MazeRule): Rule['_definition'] => (rule as Rule)._definition;

export const owns = (rule: MazeRule, { kind }: Pick<Piece, 'kind'>): boolean =>
  Object.hasOwn(definitionOf(rule).pieces!, kind);

/** Only for a maze that has rules. */
export const engineOf = ({ rules }: Pick<Maze, 'rules'>): Engine => (rules![0] as Rule)._engine;

export const isRule = (value: unknown): value is Rule => !!(value as Rule)?._engine?.refereeOf;

/** A host's list in the order of its names, without its false entries; nothing if that leaves none. */
export function checkRules(list: RuleList): MazeRule[] | undefined {
  const rules = Array.isArray(list) && list.filter(Boolean);
  if (!rules || !rules.every(isRule)) refuse('rules', 'an array of rules, such as [ice()]', list);
  return rules.length ? rules.sort((a, b) => (a.name < b.name ? -1 : 1)) : undefined;
}

/**
 * Equal for lists with equal names and options, and empty for no rules. It takes a list that has
 * yet to be checked. Stored records depend on its form.
 */
export const rulesKey = (list: RuleList | undefined): string =>
  Array.isArray(list) || !list
    ? (list || [])
        .filter(Boolean)
        .map((rule) => (isRule(rule) ? rule._key : '?'))
        .sort()
        .join()
    : '?';

/** The same for a maze's rules together with its pieces. */
export const rulesAndPiecesKey = ({ rules, pieces = [] }: Maze): string =>
  rulesKey(rules) +
  pieces
    .map(({ kind, cell, to, group, look }) => JSON.stringify([kind, cell, to, group, look]))
    .join('');
