import { checkNumber, checkObject, checkWhole } from '../../../core/checks.js';
import { MazeError, refuse } from '../../../core/error.js';
import { distanceFromHome, isSolvable, MAX_SIDE, MIN_SIDE } from '../rules/tiles.js';
import type { Sliced } from './neighbors.js';
import { rowByRow } from './row-by-row.js';
import { shortest, SMALL_BOARD } from './shortest.js';

/** The page gets a turn after this much work. */
const SLICE_MS = 12;
/** Past this sum of the tiles' distances from home, no budget would be enough to prove a solution shortest. */
const HOPELESS_DISTANCE = 120;

/** What `solvePuzzle` takes. */
export interface SolvePuzzleOptions {
  /** Row by row, with 0 for the blank, which ends up last. */
  tiles: readonly number[];
  /** The tiles in a row, from 2 to 10. */
  cols: number;
  /** Stops the search; the promise then rejects with the signal's reason. Default: none. */
  signal?: AbortSignal;
  /** How long to look for a shortest solution. Boards of up to 9 cells always get one. Default: 1,000. */
  budgetMs?: number;
}

/** What `solvePuzzle` finds. */
export interface PuzzleSolution {
  /** The tiles to slide, in order. */
  moves: number[];
  /** No solution is shorter. */
  optimal: boolean;
}

function checkTiles(tiles: readonly number[], cols: number): void {
  checkWhole('cols', cols, MIN_SIDE, MAX_SIDE);
  const rows = Array.isArray(tiles) ? tiles.length / cols : 0;
  if (rows % 1 || rows < MIN_SIDE || rows > MAX_SIDE) {
    refuse('tiles', `an array of ${MIN_SIDE} to ${MAX_SIDE} whole rows of ${cols}`, tiles);
  }
  for (let cell = 0; cell < tiles.length; cell++)
    checkWhole(`tiles[${cell}]`, tiles[cell], 0, tiles.length - 1);
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeated !== undefined) {
    const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
    throw new MazeError(
      'invalid-option',
      `tiles must hold each number once; ${repeated} is repeated and ${missing} is missing.`,
    );
  }
  if (!isSolvable(tiles, cols)) {
    throw new MazeError(
      'unsolvable',
      'This board is unsolvable: no sliding puts it in order. Swapping two tiles would mend it.',
    );
  }
}

/**
 * Solves a sliding puzzle, in the fewest moves if that can be done within the budget. It works in
 * slices, so the page never freezes. Rejects with a `MazeError` if the board is bad or unsolvable.
 */
export async function solvePuzzle(options: SolvePuzzleOptions): Promise<PuzzleSolution> {
  let sliceStart = performance.now();
  checkObject('options', options);
  const { cols, signal } = options;
  // The last slice must end within the budget too.
  const deadline =
    sliceStart + checkNumber('budgetMs', options.budgetMs ?? 1000, 0, Infinity) - SLICE_MS;
  checkTiles(options.tiles, cols);
  const tiles = [...options.tiles];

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
