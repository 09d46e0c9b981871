import { checksum } from '../../core/checksum.js';
import { orRefusal } from '../../core/error.js';
import { mazeOf } from '../../core/grid.js';
import type { MazeGrid, Size } from '../../core/types.js';

const digests = new WeakMap<object, string>();

function digestOf(value: object): string {
  if (Array.isArray(value)) return `#${checksum(value.map(String).join('\n'))}`;
  const maze = 'goals' in value && orRefusal(() => mazeOf(value as MazeGrid));
  if (maze && 'cells' in maze) {
    const { shape, cols, rows } = maze.lattice;
    const rules = maze.items?.length
      ? JSON.stringify([maze.items.map(({ cell, door }) => [cell, door]), maze.doors ?? []])
      : '';
    const inside = checksum(`${checksum(maze.cells)} ${maze.start} ${maze.goals.join()}${rules}`);
    return `("${shape}",${cols},${rows},#${inside})`;
  }
  // A size or a cell may be part of a larger object, whose other fields do not count.
  const fields = value as Record<string, unknown>;
  const names = 'cols' in value ? ['cols', 'rows'] : 'x' in value ? ['x', 'y'] : Object.keys(value);
  return `(${names.map((name) => plainText(fields[name])).join()})`;
}

const plainText = (value: unknown): string =>
  typeof value === 'string' ? `"${value}"` : typeof value === 'object' ? '{}' : String(value);

function textOf(value: unknown): string {
  if (typeof value !== 'object' || !value) return plainText(value);
  // A mask or a grid may be large, and its key is asked for on every render.
  if (!digests.has(value)) digests.set(value, digestOf(value));
  return digests.get(value)!;
}

/** Equal for equal board options, however their objects were made. Stored records depend on its form. */
export const boardKey = (setup: object): string =>
  Object.entries(setup)
    .map(([name, value]) => `${name}=${textOf(value)}`)
    .sort()
    .join();

/** The options that a key was made from. A mask or a grid comes back as a stand-in with the same key. */
export function setupOfKey(key: string): object {
  const valueOf = (name: string, text: string): unknown => {
    const pair = /^\((\d+),(\d+)\)$/.exec(text)?.slice(1).map(Number);
    if (pair)
      return name === 'size' ? { cols: pair[0], rows: pair[1] } : { x: pair[0], y: pair[1] };
    if (!/^[(#]/.test(text)) return JSON.parse(text);
    const standIn = {};
    digests.set(standIn, text);
    return standIn;
  };
  const fields = key.matchAll(/(\w+)=(\(.*?\)|[^,]*)/g);
  return Object.fromEntries(Array.from(fields, ([, name, text]) => [name, valueOf(name, text)]));
}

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
