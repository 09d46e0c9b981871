import type { AriaAttributes, CSSProperties, ReactNode } from 'react';
import type { MazeError } from '../../core/error.js';
import type { Theme } from '../../drawing/themes.js';
import type { Controls } from '../input/controls.js';
import type { GameStatus } from '../state/types.js';

/** What every component passes to its root element, with any `aria-*` and `data-*` attribute. */
export interface RootProps extends AriaAttributes {
  /** Added to the root's own classes. */
  className?: string;
  /** For the root, and a good place for `--maze-*` variables. */
  style?: CSSProperties | (CSSProperties & Record<`--maze-${string}`, string | number>);
  /** For the root. */
  id?: string;
  /** The language of `labels`, so that screen readers pronounce them well. */
  lang?: string;
  /** Called once for each bad input, whose message is shown in place of the component. */
  onError?: (event: { error: MazeError }) => void;
}

/** What every game's view takes. */
export interface ViewProps<Labels, Result = unknown> extends RootProps {
  /** Inputs and parts to switch off, or `false` for a bare board that only the hook drives. Default: all on. */
  controls?: Controls | boolean;
  /** Your own layout, with `GameBoard`, `GameStats`, `GameMessage`, `GameToolbar` and `GameArrows` anywhere in it. Default: the game's own. */
  children?: ReactNode;
  /** `'contain'` fills a parent of definite height, with the board and all controls in view. Default: `'width'`. */
  fit?: 'width' | 'contain';
  /** A ready look for the board. Every `--maze-*` variable wins over it. Default: the page's colours. */
  theme?: Theme;
  /** Replaces what stands between the result panel's title and its buttons. */
  renderResult?(result: Result): ReactNode;
  /** Replaces the result panel's buttons. Return `null` for none. */
  renderActions?(result: Result): ReactNode;
  /** Whether sound starts switched on. Default: `false`, and `true` for `Chase`. */
  sound?: boolean;
  /** Replaces any text that is shown or announced. Default: English. */
  labels?: Partial<Labels>;
  /** Gives the board focus when it mounts. Default: `false`. */
  autoFocus?: boolean;
  /** Adds an Exit button, and is called once the player has confirmed. */
  onExit?: (event: { status: GameStatus }) => void;
}

/** What every part of a game takes. */
export interface PartProps {
  /** Added to the part's own class. */
  className?: string;
  /** For the part's outermost element. */
  style?: RootProps['style'];
}
