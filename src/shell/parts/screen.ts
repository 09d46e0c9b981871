'use client';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { MazeError } from '../../core/error.js';
import type { Narration } from '../feedback/useFeedback.js';
import type { Tool } from '../input/controls.js';
import type { Focus } from '../input/useFocus.js';
import type { ViewBox } from '../input/useGestures.js';
import type { Input, Steering } from '../input/useInput.js';
import type { SharedLabels } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Game, GameStatus } from '../state/types.js';
import type { ViewProps } from './types.js';
import type { View } from './view.js';

/** A line of text, or none. */
export type Line = string | false | null | undefined;

export type Choice = readonly [label: string, run: () => void];

export interface BoardScreen {
  readonly name: string;
  readonly viewBox: ViewBox;
  /** The SVG of the board. `reviewing` tells that the result panel has stepped aside. */
  readonly picture: (reviewing: boolean) => ReactNode;
  /** Lies over the board, outside its `application` role. */
  readonly overlay?: ReactNode;
  /** The player is in the upper half, so notices on the board and the pause panel keep to the lower. */
  readonly playerIsHigh?: boolean;
}

/** One rule of this board, with SVG that shows what it is about: centred on 0,0, in a cell 1 wide. */
export interface HelpRule {
  readonly picture: ReactNode;
  readonly text: string;
}

export interface Help {
  /** The first says how to win. */
  readonly rules: readonly (HelpRule | false | undefined)[];
  /** Follows the line that names the keys that steer. */
  readonly keys?: Line;
  /** Further ways to move. */
  readonly moves?: Line;
}

/** Something that the player can open and read at leisure. */
export interface Reading {
  readonly label: string;
  readonly content?: ReactNode;
}

/** What the message line says. */
export interface Notices {
  /** What holds the player up, or what the game waits for. */
  readonly remark?: Line;
  /** Said quietly. Before the first move it is the rule that matters most. */
  readonly advice?: Line;
  /** All of that advice, where the line has room only for its beginning. */
  readonly inFull?: Reading | 'help' | false;
  /** Keys that the player may not know of. `null` while the board takes none. */
  readonly keys?: Line;
}

/** One figure of the stats. Which there are must not change during play, or the layout would. */
export interface Stat {
  readonly text: string | ReactElement;
  /** It stands for the words of `text`. */
  readonly picture?: ReactNode;
  readonly tone?: 'quiet' | 'warning';
}

/** One of the large figures of a result, with what it compares to. */
export interface ResultFigure {
  readonly text: string;
  /** The beginning of `text`, if only that is to be large. */
  readonly lead?: string;
  /** It stands for the words of `text`. */
  readonly icon?: string;
  readonly best?: Line;
  readonly isRecord?: boolean;
}

export interface PanelContent {
  readonly kind:
    'help' | 'reading' | 'question' | 'paused' | 'result' | 'cover' | 'archive' | 'past-result';
  /** A panel of another kind or key is a new one, and takes focus anew. */
  readonly key?: string;
  readonly title: string;
  readonly place: PanelPlace;
  /** Stands above the title. */
  readonly crest?: ReactNode;
  readonly celebrates?: boolean;
  readonly body?: ReactNode;
  /** The first takes focus. */
  readonly choices: readonly Choice[];
  /** The host's own buttons. */
  readonly actions?: ReactNode;
  /** A quiet button after the choices, which opens or closes something. */
  readonly toggle?: {
    readonly label: string;
    readonly expanded: boolean;
    readonly run: () => void;
  };
  /** Stands below the buttons. */
  readonly footnote?: ReactNode;
  /** What Escape does. */
  readonly close?: () => void;
}

/** A game's own part of its result panel. */
export interface Ending {
  readonly title: string;
  /** Out of three. */
  readonly stars?: number;
  readonly figures: readonly ResultFigure[];
  readonly lines?: readonly Line[];
  /** Stands below the lines, and below the buttons. */
  readonly extra?: ReactNode;
  readonly footnote?: ReactNode;
  /** They come before "Play again". */
  readonly choices?: readonly Choice[];
  /** "Play again" keeps the board. */
  readonly replays?: boolean;
  /** A button that moves the panel off the board, and what the panel shows meanwhile. */
  readonly review?: Reading;
}

/** All that a game tells its root. */
export interface Screen<G extends GameTypes> {
  readonly game: Game<unknown, unknown, never, unknown>;
  readonly view: View<Omit<ViewProps<object, never>, 'labels'>, SharedLabels>;
  readonly board: BoardScreen;
  readonly stats: readonly (Stat | false | undefined)[];
  readonly notices: Notices;
  readonly tools?: readonly Tool[];
  /** It has no Pause, Restart, New game or "Play again". */
  readonly isOneAttempt?: boolean;
  /** The game's own panel, under which nothing can be played. */
  readonly panel?: PanelContent;
  /** Default: four directions, each of which is the game's `move`. */
  readonly steering?: Steering;
  readonly narration: Narration<G>;
  readonly help: Help;
  readonly ending: (result: G['result'], session: Session<G>) => Ending;
}

/** What the root gives its parts. */
export interface Root {
  readonly screen: Screen<GameTypes>;
  readonly status: GameStatus;
  readonly focus: Focus;
  /** Every tool of this game, whatever `controls` says. */
  readonly tools: readonly Tool[];
  readonly input: Input;
  readonly situation: string;
  /** Changes when the situation is news: the player has asked where things are, or the board is set up anew. */
  readonly situationKey: object;
  readonly read: (reading: Reading | 'help') => void;
  /** An effect for the message line. Without one, notices lie on the board. */
  readonly placeMessage: () => () => void;
  readonly hasMessageLine: boolean;
  /** Where a panel lies, if there is one. */
  readonly panelPlace: PanelPlace | undefined;
}

/** In the `'middle'` a panel dims the board. A small one lies at an edge, or `'aside'`, off the board. */
export type PanelPlace = 'middle' | 'top' | 'bottom' | 'aside';

export const RootContext = /* @__PURE__ */ createContext<Root | null>(null);

export function useRoot(part: string): Root {
  const root = useContext(RootContext);
  if (root) return root;
  throw new MazeError(
    'invalid-option',
    `${part} must be used inside Maze, Chase, Snake or SlidingPuzzle, or the view of one.`,
  );
}
