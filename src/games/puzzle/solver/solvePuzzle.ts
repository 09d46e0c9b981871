import { checkNumber, checkObject, checkWhole } from '../../../core/checks.js';
import { MazeError, refuse } from '../../../core/error.js';
import { isSolvable, MAX_SIDE, MIN_SIDE } from '../rules/tiles.js';
import { DEFAULT_BUDGET_MS, findSolution, type PuzzleSolution } from './findSolution.js';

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
  checkObject('options', options);
  const { tiles, cols, signal } = options;
  const budgetMs = checkNumber('budgetMs', options.budgetMs ?? DEFAULT_BUDGET_MS, 0, Infinity);
  checkTiles(tiles, cols);
  return findSolution([...tiles], cols, signal, budgetMs);
}
