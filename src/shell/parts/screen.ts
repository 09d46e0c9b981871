import type { ReactNode } from 'react';
import type { Direction } from '../../core/types.js';
import type { Narration } from '../feedback/useFeedback.js';
import type { Tool } from '../input/controls.js';
import type { Gestures, ViewBox } from '../input/useGestures.js';
import type { SharedLabels } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Game } from '../state/types.js';
import type { ViewProps } from './types.js';
import type { View } from './view.js';

/** A panel that the player has asked for; a tool stands for the question whether to use it. */
export type AskedPanel = 'help' | 'exit' | Tool;

export type Choice = readonly [label: string, run: () => void];

/** A line of text, or none. */
export type Line = string | false | null | undefined;

/** A game's own part of its result panel. */
export interface Ending {
  readonly title: string;
  /** The label whose first number is shown large. */
  readonly figure: string;
  /** Out of three. */
  readonly stars?: number;
  readonly lines: readonly Line[];
  /** They come before "Play again". */
  readonly choices?: readonly Choice[];
  /** "Play again" keeps the board. */
  readonly replays?: boolean;
  /** A button that moves the panel off the board, and what the panel shows meanwhile. */
  readonly review?: { readonly label: string; readonly content?: ReactNode };
}

/** One figure of the status line. Which there are must not change during play, or the layout would. */
export interface Stat {
  readonly text: ReactNode;
  readonly icons?: ReactNode;
  readonly tone?: 'quiet' | 'warning';
}

/** All that a game tells its root. */
export interface Screen<G extends GameTypes> extends Narration<G> {
  readonly game: Game<unknown, unknown, never, unknown>;
  readonly view: View<Omit<ViewProps<object, never>, 'labels'>, SharedLabels>;
  readonly name: string;
  /** How to win, and then whatever Help adds to the shared lines. */
  readonly help: readonly Line[];
  /** What the shortcut for looking round adds to the situation. */
  readonly outlook: () => string;
  readonly stats: readonly (Stat | false | undefined)[];
  /** A passing remark under the stats. */
  readonly remark?: Line;
  /** Lies on the board while the game waits for a move. */
  readonly prompt?: Line;
  /** The board takes no moves yet, so nothing need be said about the keys. */
  readonly awaitsStart?: boolean;
  /** The player is in the upper half, so notices and the pause panel keep to the lower. */
  readonly playerIsHigh?: boolean;
  /** Which keys take the diagonals, on a board that has any. */
  readonly diagonalsHelp?: Line;
  /** The player is stuck, or has yet to move, and may not know of the keys for diagonals. */
  readonly needsDiagonals?: boolean;
  readonly tools?: readonly Tool[];
  readonly ending: (result: G['result'], session: Session<G>) => Ending;
  readonly soundByDefault?: boolean;
  readonly directions?: readonly Direction[];
  /** Plays Shift with a direction. */
  readonly run?: (direction: Direction) => void;
  readonly gestures?: Gestures;
  readonly viewBox: ViewBox;
  /** The SVG of the board. `reviewing` tells that the result panel has stepped aside. */
  readonly picture: (reviewing: boolean) => ReactNode;
  /** Lies over the board, outside its `application` role. */
  readonly overlay?: ReactNode;
  /** Mounted with the root, whatever the layout. A game brings its own, so that no other bundles it. */
  readonly guard?: ReactNode;
}
