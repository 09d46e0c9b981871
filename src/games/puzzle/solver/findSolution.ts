import { distanceFromHome } from '../rules/tiles.js';
import type { Sliced } from './neighbors.js';
import { rowByRow } from './row-by-row.js';
import { shortest, SMALL_BOARD } from './shortest.js';

export const DEFAULT_BUDGET_MS = 1000;
/** The page gets a turn after this much work. */
const SLICE_MS = 12;
/** Past this sum of the tiles' distances from home, no budget would be enough to prove a solution shortest. */
const HOPELESS_DISTANCE = 120;

/** What `solvePuzzle` finds. */
export interface PuzzleSolution {
  /** The tiles to slide, in order. */
  moves: number[];
  /** No solution is shorter. */
  optimal: boolean;
}

/** The work of `solvePuzzle`, for a board that is known to be solvable. */
export async function findSolution(
  tiles: readonly number[],
  cols: number,
  signal: AbortSignal | undefined,
  budgetMs = DEFAULT_BUDGET_MS,
): Promise<PuzzleSolution> {
  let sliceStart = performance.now();
  // The last slice must end within the budget too.
  const deadline = sliceStart + budgetMs - SLICE_MS;

  async function finish<T>(work: Sliced<T>, until: number): Promise<T | undefined> {
    while (performance.now() < until) {
      signal?.throwIfAborted();
      const { done, value } = work.next();
      if (done) return value;
      if (performance.now() - sliceStart > SLICE_MS) {
        await new Promise((resume) => setTimeout(resume));
        sliceStart = performance.now();
      }
    }
  }

  const good = (await finish(rowByRow(tiles, cols), Infinity))!;
  const distance = distanceFromHome(tiles, cols);
  if (good.length === distance || distance > HOPELESS_DISTANCE)
    return { moves: good, optimal: good.length === distance };
  const best = await finish(
    shortest(tiles, cols, good.length),
    tiles.length > SMALL_BOARD ? deadline : Infinity,
  );
  return { moves: best ?? good, optimal: best !== undefined };
}

/** False if no solution is that short. It answers at once: exactly for a small board, and by a lower bound for others. */
export function mayBeSolvedIn(moves: number, tiles: readonly number[], cols: number): boolean {
  if (tiles.length > SMALL_BOARD) return moves >= distanceFromHome(tiles, cols);
  const search = shortest(tiles, cols, moves + 1);
  let outcome = search.next();
  while (!outcome.done) outcome = search.next();
  return outcome.value !== null;
}
