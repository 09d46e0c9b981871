import { remembering } from '../../core/remembering.js';
import type { MazeGrid, MazeItem } from '../../core/types.js';
import type { MazeState } from './rules/state.js';

const listsOf = /* @__PURE__ */ remembering<MazeGrid, (readonly MazeItem[])[]>(() => []);

/** The same list for the same items, so that a host can compare it by identity. */
export const collectedOf = ({ grid, step: { held } }: MazeState): readonly MazeItem[] =>
  (listsOf(grid)[held] ??= (grid.items ?? []).filter((_, at) => held & (1 << at)));
