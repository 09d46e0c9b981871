import {
  cellOfSide,
  exists,
  passageCount,
  slotOfSide,
  toggleBridge,
  toggleWall,
  type Board,
} from '../core/board.js';
import { checkChoice } from '../core/checks.js';
import { refuse } from '../core/error.js';
import { buildMaze, latticeFor } from '../core/generate.js';
import { DIG_UNDER, VISIT } from '../core/generators/carving.js';
import type { Box } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { mazeOf, type Maze } from '../core/grid.js';
import { SOLVERS, type Solver } from '../core/solvers/index.js';
import type { Trace } from '../core/solvers/traced.js';
import type { MazeOptions } from '../core/types.js';
import { slotUnder } from '../core/weave.js';

/** A random walk's record grows faster than its board. */
const MAX_CELLS = 128 * 128;
/** Smaller than the game's tiles, since some algorithms change walls all over the board at once. */
const PATCH = 5;

/** The recorded work of a generator and then a solver. */
export interface Replay {
  readonly maze: Maze;
  /** A `sideId` for each step of the carving. */
  readonly record: readonly number[];
  readonly trace: Trace | null;
  /** The steps before the first bridge is dug, and before the first loop is opened. With none, all the steps so far. */
  readonly stepsBeforeBridges: number;
  readonly stepsBeforeLoops: number;
  readonly carvingSteps: number;
  readonly steps: number;
  /** The board is drawn in patches, and only those that change are drawn again. */
  readonly patches: readonly Box[];
  patchOf(cell: number): number;
  /** The cell at work in a step, counted from 0. */
  cellAt(step: number): number;
}

/** The board as it stands at one place in a replay. */
export interface Snapshot {
  readonly replay: Replay;
  readonly place: number;
  readonly board: Board;
  /** How often the search has been on each cell. */
  readonly searched: Int32Array;
  /** For each patch, a number that goes up whenever something in it changes. */
  readonly versions: Int32Array;
  readonly wallsChanged: number;
  readonly cellsSearched: number;
}

/** The passages beyond those that join all cells. */
function countLoops(board: Board): number {
  let spareEnds = 2;
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (exists(board, cell)) spareEnds += passageCount(board, cell) - 2;
  }
  return spareEnds / 2;
}

/** Coins, keys and doors are not shown: the lab's solvers mind walls alone. */
export function createReplay(options: MazeOptions, solver: Solver | undefined): Replay {
  if (solver != null) checkChoice('solver', solver, Object.keys(SOLVERS));
  if (latticeFor(options).count > MAX_CELLS)
    refuse('size', `at most ${MAX_CELLS} cells in all for the lab`, options.size);
  const record: number[] = [];
  const maze = mazeOf(buildMaze(options, record));
  const trace = solver ? SOLVERS[solver](maze) : null;
  const { lattice } = maze;
  const { center, width, height } = geometryOf(lattice);
  // Carving and bridges leave a perfect maze, and each step after them opens one loop.
  const stepsBeforeLoops = record.length - countLoops(maze);
  const firstBridge = record.findIndex((side) => slotOfSide(side) === DIG_UNDER);

  const across = Math.ceil(width / PATCH);
  const patches = Array.from({ length: across * Math.ceil(height / PATCH) }, (_, at): Box => {
    const [left, top] = [(at % across) * PATCH, ((at / across) | 0) * PATCH];
    return [left, top, left + PATCH, top + PATCH];
  });
  return {
    maze,
    record,
    trace,
    stepsBeforeBridges: firstBridge < 0 ? stepsBeforeLoops : firstBridge,
    stepsBeforeLoops,
    carvingSteps: record.length,
    steps: record.length + (trace?.visits.length ?? 0),
    patches,
    patchOf(cell) {
      const [x, y] = center(cell);
      return ((y / PATCH) | 0) * across + ((x / PATCH) | 0);
    },
    cellAt: (step) =>
      step < record.length ? cellOfSide(record[step]) : trace!.visits[step - record.length],
  };
}

/** A step toggles a wall, so it undoes itself. A replay thus begins at the finished maze, and winds back. */
const carvedSnapshot = (replay: Replay): Snapshot => ({
  replay,
  place: replay.carvingSteps,
  board: replay.maze,
  searched: new Int32Array(replay.maze.lattice.count),
  versions: new Int32Array(replay.patches.length),
  wallsChanged: replay.record.filter((side) => slotOfSide(side) !== VISIT).length,
  cellsSearched: 0,
});

/** Costs the steps between an earlier snapshot, which stays as it was, and this one. */
export function snapshotAt(replay: Replay, place: number, earlier?: Snapshot): Snapshot {
  const base = earlier?.replay === replay ? earlier : carvedSnapshot(replay);
  if (base.place === place) return base;
  const { lattice } = replay.maze;
  const board = { lattice, cells: base.board.cells.slice() };
  const [searched, versions] = [base.searched.slice(), base.versions.slice()];
  let { wallsChanged, cellsSearched } = base;

  const by = Math.sign(place - base.place);
  for (let step = Math.min(place, base.place); step < Math.max(place, base.place); step++) {
    const cell = replay.cellAt(step);
    if (step >= replay.carvingSteps) {
      const before = searched[cell];
      searched[cell] += by;
      if (before && searched[cell]) continue;
      cellsSearched += by;
    } else {
      const slot = slotOfSide(replay.record[step]);
      if (slot === VISIT) continue;
      // The finished maze tells which way a bridge lies, since this board may not have its deck yet.
      const end = slot === DIG_UNDER ? slotUnder(replay.maze, cell) : slot;
      (slot === DIG_UNDER ? toggleBridge : toggleWall)(board, cell, end);
      for (const changed of slot === DIG_UNDER ? [end, end ^ 2] : [end]) {
        versions[replay.patchOf(lattice.neighbor(cell, changed))]++;
      }
      wallsChanged += by;
    }
    versions[replay.patchOf(cell)]++;
  }
  return { replay, place, board, searched, versions, wallsChanged, cellsSearched };
}
