import { checksum } from '../../core/checksum.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { fingerprintOf } from '../../core/fingerprint.js';
import { mazeOf } from '../../core/grid.js';
import { isRule, rulesKey } from '../../core/play/engine.js';
import { remembering } from '../../core/remembering.js';
import type { MazeGrid, Size } from '../../core/types.js';
import type { Definition, GameTypes } from './definition.js';

/** Stands for a mask or a grid of which only the key is known. */
export class KeyOnly {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}

const plainText = (value: unknown): string =>
  typeof value === 'string' ? `"${value}"` : typeof value === 'object' ? '{}' : String(value);

/** A mask or a grid may be large, and its key is asked for on every render. */
const objectText = /* @__PURE__ */ remembering((value: object): string => {
  if (value instanceof KeyOnly) return value.key;
  if (Array.isArray(value) && value.some(isRule)) return `#${checksum(rulesKey(value))}`;
  if (Array.isArray(value)) return `#${checksum(value.map(String).join('\n'))}`;
  const maze = 'goals' in value && orRefusal(() => mazeOf(value as MazeGrid));
  if (maze && !(maze instanceof MazeError)) return fingerprintOf(maze);
  // A size or a cell may be part of a larger object, whose other fields do not count.
  const fields = value as Record<string, unknown>;
  const names = 'cols' in value ? ['cols', 'rows'] : 'x' in value ? ['x', 'y'] : Object.keys(value);
  return `(${names.map((name) => plainText(fields[name])).join()})`;
});

const textOf = (value: unknown): string =>
  typeof value === 'object' && value ? objectText(value) : plainText(value);

/** Equal for equal board options, however their objects were made. Stored records depend on its form. */
export const boardKey = (setup: object): string =>
  Object.entries(setup)
    .map(([name, value]) => `${name}=${textOf(value)}`)
    .sort()
    .join();

/**
 * Equal for all spellings of some options that give the same first board, and the same board under
 * a player's choices. A game goes on only under options with its own key. Saves depend on its form.
 */
export const saveKey = <G extends GameTypes>(
  { name, canonical }: Definition<G>,
  setup: G['setup'],
  choices: object,
): string =>
  `${name} ${boardKey(canonical(setup))} ${boardKey(canonical({ ...setup, ...choices }))}`;

/** Options less those that say what goes without saying. */
export function withoutDefaults<Setup extends object>(setup: Setup, defaults: Setup): Setup {
  const entries = Object.entries(setup).filter(
    ([name, value]) => value != null && textOf(value) !== textOf(defaults[name as keyof Setup]),
  );
  return Object.fromEntries(entries) as Setup;
}

/** A size with equal sides as one number. */
export const shortSize = (size: Size | undefined): Size | undefined =>
  typeof size === 'object' && size?.cols === size?.rows ? size?.cols : size;
