import { isDiagonal } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';

/** By place on the keyboard, so that they hold on AZERTY and Cyrillic, and with Caps Lock. */
const BY_CODE: Partial<Record<string, Direction>> = {
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  KeyE: 'up-right',
  KeyC: 'down-right',
  KeyZ: 'down-left',
  KeyQ: 'up-left',
};

/** The diagonals are the corners of the number pad, with Num Lock off. */
const BY_KEY: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  PageUp: 'up-right',
  PageDown: 'down-right',
  End: 'down-left',
  Home: 'up-left',
};

export function directionOfKey(event: KeyboardEvent, diagonals: boolean): Direction | undefined {
  const direction = BY_KEY[event.key] ?? BY_CODE[event.code];
  return direction && (diagonals || !isDiagonal(direction)) ? direction : undefined;
}

const OWNS_KEYS =
  'input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),' +
  [
    'textbox',
    'combobox',
    'listbox',
    'menu',
    'menubar',
    'slider',
    'spinbutton',
    'tablist',
    'radiogroup',
    'tree',
    'grid',
    'dialog',
  ]
    .map((role) => `[role=${role}]`)
    .join() +
  ',[data-game]';

/** Whether a key was meant for a field, a widget or another game, rather than for the game at `root`. */
export function isTaken(event: KeyboardEvent, root: Element): boolean {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)
    return true;
  // The path reaches into shadow roots, where `target` would name only their host.
  const path = event.composedPath() as Partial<Element>[];
  if (path.includes(root)) return !!path[0].matches?.('input,textarea,select');
  const owner = path.find((element) => element.matches?.(OWNS_KEYS));
  return !!owner && !owner.contains?.(root);
}
