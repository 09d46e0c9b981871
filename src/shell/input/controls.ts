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

/** Which inputs and parts a game has. All are on by default. */
export interface Controls {
  /** `true` listens while the game has focus; `'global'` anywhere on the page outside a field. */
  keyboard?: boolean | 'global';
  /** Which keys steer. `'wasd'` has Q, E, Z and C too. Default: `'both'`. */
  keys?: 'arrows' | 'wasd' | 'both';
  /** The actions that have a key: all, none, or those listed. Default: those of `toolbar`. */
  shortcuts?: boolean | readonly ToolbarAction[];
  /** The on-screen arrows. `'touch'` shows them only on a touch screen. */
  pad?: boolean | 'touch';
  /** Swiping, and dragging the maze's player. */
  swipe?: boolean;
  /** All buttons, none, or those listed. */
  toolbar?: boolean | readonly ToolbarAction[];
  /** The stats, such as moves, time or score, and the message line. */
  status?: boolean;
  /** The result and pause panels. */
  dialog?: boolean;
}

export const ACTIONS: readonly ToolbarAction[] = [
  'new',
  'restart',
  'undo',
  'hint',
  'solve',
  'difficulty',
  'zoom',
  'pause',
  'peek',
  'sound',
  'help',
  'exit',
];
const NAMES = ['keyboard', 'keys', 'shortcuts', 'pad', 'swipe', 'toolbar', 'status', 'dialog'];

export interface FullControls extends Required<Omit<Controls, 'shortcuts'>> {
  readonly toolbar: readonly ToolbarAction[];
  /** False also takes the key that says where things are, which belongs to no action. */
  readonly shortcuts: readonly ToolbarAction[] | false;
}

function actionsIn(name: string, value: Controls['toolbar']): readonly ToolbarAction[] {
  if (Array.isArray(value))
    return value.map((action) => checkChoice(`An action in controls.${name}`, action, ACTIONS));
  return checkChoice<unknown>(`controls.${name}`, value, [true, false, ['new', '…']])
    ? ACTIONS
    : [];
}

export function readControls(controls: Controls | boolean | undefined): FullControls {
  const given = typeof controls === 'boolean' ? {} : (controls ?? {});
  checkObject('controls', given);
  for (const name in given) checkChoice('A name in controls', name, NAMES);
  const byDefault = controls !== false;
  const read = <Extra extends string = never>(
    name: keyof Controls,
    ...extras: Extra[]
  ): boolean | NoInfer<Extra> =>
    checkChoice(`controls.${name}`, given[name] ?? byDefault, [true, false, ...extras]);
  const toolbar = actionsIn('toolbar', given.toolbar ?? byDefault);
  return {
    keyboard: read('keyboard', 'global'),
    keys: checkChoice('controls.keys', given.keys ?? 'both', ['arrows', 'wasd', 'both']),
    shortcuts: given.shortcuts !== false && actionsIn('shortcuts', given.shortcuts ?? toolbar),
    pad: read('pad', 'touch'),
    swipe: read('swipe'),
    toolbar,
    status: read('status'),
    dialog: read('dialog'),
  };
}

/** Something that the player can do by a button, a key or both. */
export interface Tool {
  /** Left out for a shortcut that has no button. `controls` cannot list the last two, which join any toolbar. */
  readonly action?: ToolbarAction | 'give-up' | 'archive';
  readonly label: string;
  /** What Help calls it, where `label` changes with the game. */
  readonly helpLabel?: string;
  /** Stands above the label in the toolbar. */
  readonly icon?: string;
  /** Stands there in place of a long label. */
  readonly word?: string;
  /** Each character is a shortcut. Help lists the first. */
  readonly keys?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Whether it is among the last or the first to fold away, where the toolbar has no room for all. */
  readonly priority?: 'high' | 'low';
  /** Only a button of the host's offers it. */
  readonly isUnlisted?: boolean;
  /** Holding its key runs it again and again. */
  readonly repeats?: boolean;
  /** It throws the game away as Restart or New game does, so in a long game the player is asked first. */
  readonly discards?: 'restart' | 'new';
  /** The player is always asked this first. */
  readonly question?: string;
  readonly run: () => void;
}

/** Whether a list from `controls` offers a tool. */
export const offers = (listed: readonly string[], { action }: Tool): boolean =>
  ACTIONS.includes(action as ToolbarAction)
    ? listed.includes(action!)
    : !!action && listed.length > 0;
