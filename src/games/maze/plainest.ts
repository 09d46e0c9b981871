import { shortSize, withoutDefaults } from '../../shell/storage/boardKey.js';
import { DIFFICULTY_SIZES, type MazeSetup } from './rules/levels.js';

/** A start or a goal is left out only where it is the default at every level. */
export function plainest({ difficulty, ...setup }: MazeSetup): MazeSetup {
  const { grid, mask, shape, levels } = setup;
  if (grid) return withoutDefaults({ grid, timeLimitMs: setup.timeLimitMs }, {} as MazeSetup);
  const defaults: MazeSetup = {
    algorithm: 'backtracker',
    shape: 'square',
    loops: 0,
    coins: 0,
    doors: 0,
    weave: 0,
    levels: false,
    level: 1,
  };
  const given = setup.size ?? (difficulty && DIFFICULTY_SIZES[difficulty]);
  // With a mask, a number is the longer side, and no size is the mask's own.
  if (mask) return withoutDefaults({ ...setup, size: given }, defaults);

  const size = shortSize(given) ?? DIFFICULTY_SIZES.medium;
  const { cols, rows } = typeof size === 'object' ? size : { cols: size, rows: size };
  const origin = { x: 0, y: 0 };
  const round = shape === 'circle';
  const far = levels ? undefined : { x: round ? 0 : cols - 1, y: rows - 1 };
  return withoutDefaults(
    { ...setup, size },
    {
      ...defaults,
      size: DIFFICULTY_SIZES.medium,
      start: round ? far : origin,
      goal: round ? origin : far,
    },
  );
}
