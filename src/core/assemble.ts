import { isBridge, type Board } from './board.js';
import { GENERATORS } from './generators/index.js';
import type { Maze } from './grid.js';
import { openLoops } from './loops.js';
import { placeDoors } from './placing/doors.js';
import { placeItems } from './placing/items.js';
import { createRandom } from './random.js';
import { searchFrom } from './solvers/search.js';
import type { Algorithm } from './types.js';
import { weaveBridges } from './weave.js';

/** Options that have been checked, with cells as numbers. */
export interface Plan {
  readonly algorithm: Algorithm;
  /** Square, with no mask. */
  readonly plain: boolean;
  readonly start: number;
  /** -1 for the farthest cell. */
  readonly goal: number;
  readonly loops: number;
  readonly weave: number;
  readonly coins: number;
  readonly doors: number;
}

function farthestCell(board: Board, start: number): number {
  const { order } = searchFrom(board, [start]);
  return order.reverse().find((cell) => !isBridge(board, cell))!;
}

/** Turns a board with every wall standing into a maze. The order of this work decides boards. */
export function assemble(board: Board, plan: Plan, seed: string, record?: number[]): Maze {
  const { plain, start, loops, weave, coins } = plan;
  let { goal } = plan;
  GENERATORS[plan.algorithm]({ ...board, plain, random: createRandom(seed, 'carve'), record });
  if (weave) weaveBridges(board, weave, [start, goal], createRandom(seed, 'weave'), record);

  let locks;
  if (plan.doors) {
    // Doors lie on the way to the goal, so it cannot wait for the loops.
    if (goal < 0) goal = farthestCell(board, start);
    locks = placeDoors(board, start, goal, plan.doors, createRandom(seed, 'doors'));
  }
  if (loops) openLoops(board, loops, createRandom(seed, 'loops'), locks?.zones, record);
  if (goal < 0) goal = farthestCell(board, start);

  const maze = { ...board, start, goals: [goal], perfect: !loops && !weave };
  if (!coins && !locks) return maze;
  const items = placeItems(maze, coins, locks, createRandom(seed, 'items'));
  return { ...maze, items, doors: locks?.doors };
}
