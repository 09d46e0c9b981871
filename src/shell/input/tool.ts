import type { ToolbarAction } from './controls.js';

/** Something that the player can do by a button, a key or both. */
export interface Tool {
  /** Left out for a shortcut that has no button. */
  readonly action?: ToolbarAction;
  readonly label: string;
  /** With none, the button shows its label. */
  readonly icon?: string;
  /** Each character is a shortcut. Help lists the first. */
  readonly keys?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  /** It throws the game away as Restart or New game does, so in a long game the player is asked first. */
  readonly discards?: 'restart' | 'new';
  readonly run: () => void;
}
