import { bearingsTo, effortOf, type Bearings } from './effort.js';
import type { Maze } from './grid.js';

/** An odd number, so that a challenge of 0.5 is the very middle. It decides boards. */
const CANDIDATES = 33;
/** How much more it matters to meet the aim on average than to meet it on every walk. */
const AIM_WEIGHT = 2;

/** Ranks the mazes of some seeds made from `seed` by effort, and picks a seed near the rank of `challenge`. */
export function seedOfChallenge(
  seed: string,
  challenge: number,
  mazeFor: (seed: string) => Maze,
): string {
  const bearingsByGoal: Bearings[] = [];
  const candidates = Array.from({ length: CANDIDATES }, (_, at) => {
    const candidate = `${seed}/challenge/${at}`;
    const maze = mazeFor(candidate);
    const bearings = (bearingsByGoal[maze.goals[0]] ??= bearingsTo(maze.lattice, maze.goals));
    return { candidate, ...effortOf(maze, bearings) };
  });
  const efforts = candidates.map(({ moves }) => moves).sort((a, b) => a - b);
  const aim = efforts[Math.round(challenge * (CANDIDATES - 1))];
  // A maze that hangs on one lucky turn is easy for some and hard for others, so variance counts
  // against it. A higher aim still never picks a lower effort.
  const misses = candidates.map(
    ({ moves, variance }) => AIM_WEIGHT * (moves - aim) * (moves - aim) + variance,
  );
  return candidates[misses.indexOf(Math.min(...misses))].candidate;
}
