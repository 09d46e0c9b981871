import type { MazeGrid, MazeItem } from '../../core/types.js';
import type { MazeState } from './rules/state.js';

const lists = new WeakMap<MazeGrid, (readonly MazeItem[])[]>();

/** The same list for the same items, so that a host can compare it by identity. */
export function collectedOf({ grid, step: { held } }: MazeState): readonly MazeItem[] {
  if (!lists.has(grid)) lists.set(grid, []);
  return (lists.get(grid)![held] ??= (grid.items ?? []).filter((_, at) => held & (1 << at)));
}
