import { toggleWall, type Board } from '../core/board.js';
import { checkChoice } from '../core/checks.js';
import { refuse } from '../core/error.js';
import { buildMaze, latticeFor } from '../core/generate.js';
import { VISIT } from '../core/generators/site.js';
import type { Box } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { mazeOf, type Maze } from '../core/grid.js';
import { SOLVERS, type Solver } from '../core/solvers/index.js';
import type { Trace } from '../core/solvers/traced.js';
import type { MazeOptions } from '../core/types.js';

/** A random walk's record grows faster than its board. */
const MAX_CELLS = 128 * 128;
/** Smaller than the game's tiles, since some algorithms change walls all over the board at once. */
const PATCH = 5;

export interface Patch {
  readonly box: Box;
  /** Goes up whenever something in the patch changes. */
  version: number;
}

/** The recorded work of a generator and then a solver, and a board that can be wound to any step of it. */
export interface Replay {
  readonly maze: Maze;
  readonly trace: Trace | null;
  readonly carvingSteps: number;
  readonly steps: number;
  /** These three stand as of the last `seek`. */
  readonly board: Board;
  readonly searched: Int32Array;
  readonly patches: readonly Patch[];
  /** The cell at work in a step, counted from 0. */
  cellAt(step: number): number;
  /** Costs the steps between the last place and this one. Seeking a place twice changes nothing. */
  seek(place: number): { wallsChanged: number; cellsSearched: number };
}

export function createReplay(options: MazeOptions, solver: Solver | undefined): Replay {
  if (solver != null) checkChoice('solver', solver, Object.keys(SOLVERS));
  if (latticeFor(options).count > MAX_CELLS)
    refuse('size', `at most ${MAX_CELLS} cells in all for the lab`, options.size);
  const record: number[] = [];
  const maze = mazeOf(buildMaze(options, record));
  const trace = solver ? SOLVERS[solver](maze) : null;
  const { lattice } = maze;
  const { center, width, height } = geometryOf(lattice);

  const across = Math.ceil(width / PATCH);
  const patches = Array.from({ length: across * Math.ceil(height / PATCH) }, (_, at): Patch => {
    const [left, top] = [(at % across) * PATCH, ((at / across) | 0) * PATCH];
    return { box: [left, top, left + PATCH, top + PATCH], version: 0 };
  });
  const touch = (cell: number): void => {
    const [x, y] = center(cell);
    patches[((y / PATCH) | 0) * across + ((x / PATCH) | 0)].version++;
  };

  // A step toggles a wall, so it undoes itself. The replay begins at the finished maze, and winds back.
  const board = { lattice, cells: maze.cells.slice() };
  const searched = new Int32Array(lattice.count);
  let place = record.length;
  let wallsChanged = record.reduce((count, step) => count + +((step & 7) !== VISIT), 0);
  let cellsSearched = 0;
  const cellAt = (step: number): number =>
    step < record.length ? record[step] >> 3 : trace!.visits[step - record.length];

  function apply(step: number, by: number): void {
    const cell = cellAt(step);
    if (step >= record.length) {
      const before = searched[cell];
      searched[cell] += by;
      if (before && searched[cell]) return;
      cellsSearched += by;
    } else {
      const slot = record[step] & 7;
      if (slot === VISIT) return;
      toggleWall(board, cell, slot);
      touch(lattice.neighbor(cell, slot));
      wallsChanged += by;
    }
    touch(cell);
  }

  return {
    maze,
    trace,
    carvingSteps: record.length,
    steps: record.length + (trace?.visits.length ?? 0),
    board,
    searched,
    patches,
    cellAt,
    seek(target) {
      while (place < target) apply(place++, 1);
      while (place > target) apply(--place, -1);
      return { wallsChanged, cellsSearched };
    },
  };
}
