import { checkObject, checkTypes } from './checks.js';
import { checkDay, weekdayOf, weekNumberOf } from './days.js';
import { generateMaze } from './generate.js';
import { ice, oneWay, portals, switches } from './rules/index.js';
import { solveTurns } from './solvers/solve.js';
import type { MazeOptions } from './types.js';

interface DayPlan extends Omit<MazeOptions, 'seed'> {
  /** The range of the shortest win. A puzzle needs none, since its `challenge` sets that. */
  readonly turns?: readonly [least: number, most: number];
}

/** Two weeks that take turns, each from Monday to Sunday. They decide boards, so they never change. */
const fortnight = (): DayPlan[] => [
  { size: 8, turns: [16, 22] },
  { shape: 'triangle', size: { cols: 13, rows: 8 }, turns: [25, 31] },
  { size: 9, rules: [portals()], challenge: 0.5 },
  { size: 9, coins: 3, loops: 0.4, turns: [42, 50] },
  { size: 10, rules: [switches()], challenge: 0.7 },
  { size: 11, coins: 2, doors: 1, weave: 0.5, loops: 0.2, turns: [70, 90] },
  { size: 10, rules: [ice()], challenge: 0.8 },

  { shape: 'hex', size: 8, turns: [16, 22] },
  { shape: 'circle', size: 6, turns: [25, 31] },
  { size: 11, weave: 0.8, turns: [34, 40] },
  { size: 10, rules: [oneWay()], challenge: 0.6 },
  { shape: 'hex', size: 10, doors: 2, turns: [52, 62] },
  { size: 11, rules: [switches(), portals()], challenge: 0.8 },
  { size: 10, rules: [ice(), portals()], challenge: 0.9 },
];

/** The seed of a day in a series. */
export const dailySeed = (day: string, name = 'daily'): string => `${name}/${day}`;

/**
 * The options of a day's maze, for `generateMaze`. Like a seed, they are the same in every release.
 * Each `name` has a series of its own.
 */
export function dailyOptions(day: string, options: { name?: string } = {}): MazeOptions {
  checkDay(day);
  checkObject('options', options);
  checkTypes('string', options, 'name');
  const seed = dailySeed(day, options.name ?? undefined);
  const { turns, ...plan } = fortnight()[7 * (weekNumberOf(day) % 2) + weekdayOf(day)];
  if (!turns) return { seed, ...plan };
  // Each range is common for its plan, so this ends after a few small mazes.
  for (let candidate = 1; ; candidate++) {
    const found = { seed: `${seed}/${candidate}`, ...plan };
    const { length } = solveTurns(generateMaze(found))!;
    if (length >= turns[0] && length <= turns[1]) return found;
  }
}
