import { isDiagonal } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';
import type { FullControls } from './controls.js';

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

export interface KeyScheme {
  readonly keys: FullControls['keys'];
  readonly diagonals: boolean;
}

export function directionOfKey(
  { key, code }: { key: string; code: string },
  { keys, diagonals }: KeyScheme,
): Direction | undefined {
  const direction = (keys !== 'wasd' && BY_KEY[key]) || (keys !== 'arrows' && BY_CODE[code]);
  return direction && (diagonals || !isDiagonal(direction)) ? direction : undefined;
}

/** What a key means as a shortcut: what it types, or in another script the Latin letter in its place. */
export function shortcutOfKey({ key = '', code }: KeyboardEvent): string {
  const byPlace = /^[^\p{sc=Latin}\P{Alpha}]/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return (byPlace || key).toLowerCase();
}
