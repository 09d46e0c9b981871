import { checksum } from '../../core/checksum.js';
import { orRefusal } from '../../core/error.js';
import { mazeOf } from '../../core/grid.js';
import type { MazeGrid } from '../../core/types.js';

const digests = new WeakMap<object, string>();

function digestOf(value: object): string {
  if (Array.isArray(value)) return `#${checksum(value.map(String).join('\n'))}`;
  const maze = 'goals' in value && orRefusal(() => mazeOf(value as MazeGrid));
  if (maze && 'cells' in maze) {
    const { shape, cols, rows } = maze.lattice;
    const inside = checksum(`${checksum(maze.cells)} ${maze.start} ${maze.goals.join()}`);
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
