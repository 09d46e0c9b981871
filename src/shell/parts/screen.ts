import type { ReactNode } from 'react';
import type { Direction } from '../../core/types.js';
import type { CueOf } from '../feedback/useFeedback.js';
import type { Tool } from '../input/tool.js';
import type { Gestures, ViewBox } from '../input/useGestures.js';
import type { SharedLabels } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Game } from '../state/types.js';
import type { Choice, PanelContent } from './Panel.js';
import type { View } from './renderView.js';
import type { ViewProps } from './types.js';

/** A panel that the player has asked for; a tool stands for the question whether to use it. */
export type AskedPanel = 'help' | 'exit' | Tool;

/** A game's own part of its result panel. Its choices come before "Play again". */
export type Ending = Omit<PanelContent, 'choices'> & {
  readonly choices?: readonly Choice[];
  /** "Play again" keeps the board. */
  readonly replays?: boolean;
};

export interface FrameProps<G extends GameTypes> {
  readonly game: Game<unknown, unknown, never, unknown>;
  readonly view: View<Omit<ViewProps<object>, 'labels'>, SharedLabels>;
  readonly name: string;
  /** How to win, and then whatever Help adds to the shared lines. */
  readonly help: readonly (string | false)[];
  /** Where the player stands, for the board's name. */
  readonly situation: (session: Session<G>) => string;
  /** What the shortcut for looking round adds to the situation. */
  readonly outlook: () => string;
  readonly stats: readonly ReactNode[];
  readonly tools?: readonly Tool[];
  readonly ending: (result: G['result'], session: Session<G>) => Ending;
  readonly cueOf: CueOf<G>;
  readonly soundByDefault?: boolean;
  readonly directions?: readonly Direction[];
  /** Plays Shift with a direction. */
  readonly run?: (direction: Direction) => void;
  readonly gestures?: Gestures;
  /** Lies over the board, outside its `application` role. */
  readonly overlay?: ReactNode;
  readonly viewBox: ViewBox;
  readonly children: ReactNode;
}
