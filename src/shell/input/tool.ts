import type { ToolbarAction } from './controls.js';

/** Something that the player can do by a button, a key or both. */
export interface Tool {
  /** Left out for a shortcut that has no button. */
  readonly action?: ToolbarAction;
  readonly label: string;
  /** What Help calls it, where `label` changes with the game. */
  readonly helpLabel?: string;
  /** Stands for the label in a row of buttons. Only for signs that everyone knows. */
  readonly icon?: string;
  /** Each character is a shortcut. Help lists the first. */
  readonly keys?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** It stays in the toolbar's row when most others fold away. */
  readonly isUrgent?: boolean;
  /** Only a button of the host's offers it. */
  readonly isUnlisted?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  /** It throws the game away as Restart or New game does, so in a long game the player is asked first. */
  readonly discards?: 'restart' | 'new';
  readonly run: () => void;
}
