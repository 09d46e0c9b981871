import { checksum } from '../../core/checksum.js';
import { describe, orRefusal } from '../../core/error.js';
import { mazeOf } from '../../core/grid.js';
import type { MazeGrid } from '../../core/types.js';

const keys = new WeakMap<object, string>();

function keyOfObject(value: object): string {
  if (Array.isArray(value))
    return `#${checksum(value.map((row) => (typeof row === 'string' ? row : describe(row))).join('\n'))}`;
  const maze = 'goals' in value && orRefusal(() => mazeOf(value as MazeGrid));
  const { shape, cols, rows, x, y } = value as Record<string, unknown>;
  const parts = [shape, cols, rows, x, y]
    .filter((part) => part !== undefined)
    .map((part) => describe(part));
  if (maze && 'cells' in maze)
    parts.push(`#${checksum(`${checksum(maze.cells)} ${maze.start} ${maze.goals.join()}`)}`);
  return `(${parts.join()})`;
}

/** Equal for equal board options, however their objects were made. Stored records depend on its form. */
export function keyOf(setup: object): string {
  const keyOfValue = (value: unknown): string => {
    if (typeof value !== 'object' || !value) return describe(value);
    if (!keys.has(value)) keys.set(value, keyOfObject(value));
    return keys.get(value)!;
  };
  return Object.entries(setup)
    .map(([name, value]) => `${name}=${keyOfValue(value)}`)
    .sort()
    .join();
}
