import { checkChoice, checkObject } from '../../core/checks.js';

/** A button of the toolbar, with its shortcut. */
export type ToolbarAction =
  | 'new'
  | 'restart'
  | 'undo'
  | 'hint'
  | 'solve'
  | 'difficulty'
  | 'zoom'
  | 'pause'
  | 'peek'
  | 'sound'
  | 'help'
  | 'exit';

/** Which inputs and parts a game has. Each defaults to `true`. */
export interface Controls {
  /** `true` listens while the game has focus; `'global'` anywhere on the page outside a field. */
  keyboard?: boolean | 'global';
  /** The on-screen arrows. `'touch'` shows them only on a touch screen. */
  pad?: boolean | 'touch';
  /** Swiping, and dragging the maze's player. */
  swipe?: boolean;
  /** All buttons, none, or those listed. An action left out loses its shortcut too. */
  toolbar?: boolean | readonly ToolbarAction[];
  /** The line of moves, time or score. */
  status?: boolean;
  /** The result and pause panels. */
  dialog?: boolean;
}

const ACTIONS = 'new restart undo hint solve difficulty zoom pause peek sound help exit'.split(
  ' ',
) as ToolbarAction[];
const NAMES = ['keyboard', 'pad', 'swipe', 'toolbar', 'status', 'dialog'] as const;

export interface FullControls extends Required<Controls> {
  readonly toolbar: readonly ToolbarAction[];
}

export function readControls(controls: Controls | boolean | undefined): FullControls {
  const given = typeof controls === 'boolean' ? {} : (controls ?? {});
  checkObject('controls', given);
  for (const name in given) checkChoice('A name in controls', name, NAMES);
  const full: Record<string, unknown> = {};
  for (const name of NAMES) {
    const value = (full[name] = given[name] ?? controls !== false);
    if (name === 'toolbar' && Array.isArray(value)) {
      for (const action of value) checkChoice('An action in controls.toolbar', action, ACTIONS);
    } else {
      const extra =
        name === 'keyboard'
          ? ['global']
          : name === 'pad'
            ? ['touch']
            : name === 'toolbar'
              ? [['new', '…']]
              : [];
      checkChoice(`controls.${name}`, value, [true, false, ...extra]);
    }
  }
  if (typeof full.toolbar === 'boolean') full.toolbar = full.toolbar ? ACTIONS : [];
  return full as unknown as FullControls;
}
