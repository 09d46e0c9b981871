'use client';
import { createContext, useContext } from 'react';
import { MazeError } from '../../core/error.js';
import type { Tool } from '../input/controls.js';
import { useArrowButtons } from '../input/useArrowButtons.js';
import type { Focus } from '../input/useFocus.js';
import type { Gestures } from '../input/useGestures.js';
import type { GameTypes } from '../state/definition.js';
import type { GameStatus } from '../state/types.js';
import type { PanelContent } from './Panel.js';
import type { Screen } from './screen.js';

/** What the root gives its parts. */
export interface Root {
  readonly screen: Screen<GameTypes>;
  readonly status: GameStatus;
  readonly focus: Focus;
  /** Every tool of this game, whatever `controls` says. */
  readonly tools: readonly Tool[];
  readonly arrowProps: ReturnType<typeof useArrowButtons>;
  readonly gestures: Gestures | false;
  readonly situation: string;
  /** How often the player has asked where things are. */
  readonly looks: number;
  readonly panel: PanelContent | null;
}

export const RootContext = /* @__PURE__ */ createContext<Root | null>(null);

export function useRoot(part: string): Root {
  const root = useContext(RootContext);
  if (root) return root;
  throw new MazeError(
    'invalid-option',
    `${part} must be used inside Maze, Chase, Snake or SlidingPuzzle, or the view of one.`,
  );
}
