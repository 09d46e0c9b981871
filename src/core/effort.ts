import { cellThrough, firstSlot, SLOT_BITS, withoutWalls } from './board.js';
import type { Maze } from './grid.js';
import { below, createRandom, type Random } from './random.js';
import type { Lattice } from './shapes/lattice.js';
import { searchFrom } from './solvers/search.js';

/** Walks to average. On a large board there are fewer, to bound the time. */
const MOST_WALKS = 16;
const MOST_CELLS_IN_ALL_WALKS = 1 << 18;
/** Distances are whole numbers of these parts of a cell. */
const PARTS = 16;
/** Each distance is misjudged by less than this. */
const DOUBT = 24;

/** For each cell, how far off the nearest goal looks, whatever lies between. It is 0 on a goal. */
export type Bearings = Int32Array;

export function bearingsTo(lattice: Lattice, goals: readonly number[]): Bearings {
  const { cols, count, shape } = lattice;
  const open = withoutWalls({ lattice, cells: new Uint8Array(count) });
  const { parents, depths, order } = searchFrom(open, goals);
  // A count of moves is close to a straight line on every shape but squares.
  if (shape !== 'square') return depths.map((depth) => PARTS * (depth - 1));
  for (const cell of order) parents[cell] = parents[parents[cell]];
  return parents.map((goal, cell) => {
    const across = (cell % cols) - (goal % cols);
    const down = Math.floor(cell / cols) - Math.floor(goal / cols);
    return PARTS * Math.sqrt(across * across + down * down);
  });
}

/** The mean moves of several walks, and their variance. Both are whole numbers. */
export interface Effort {
  readonly moves: number;
  readonly variance: number;
}

/**
 * Simulates a player who takes the new passage that seems to lead to the goal, now and then
 * misjudges, and backs out of dead ends. It minds walls alone, and a goal must be within reach.
 * Its draws are the same for every maze. `challenge` depends on it, so it decides boards.
 */
export function effortOf(maze: Maze, bearings = bearingsTo(maze.lattice, maze.goals)): Effort {
  const random = createRandom('', 'effort');
  const length = Math.min(MOST_WALKS, Math.ceil(MOST_CELLS_IN_ALL_WALKS / maze.cells.length));
  const walks = Array.from({ length }, () => movesOfOneWalk(maze, bearings, random));
  const moves = meanOf(walks);
  return { moves, variance: meanOf(walks.map((walk) => (walk - moves) * (walk - moves))) };
}

const meanOf = (values: number[]): number =>
  Math.round(values.reduce((sum, value) => sum + value) / values.length);

function movesOfOneWalk(maze: Maze, bearings: Bearings, random: Random): number {
  const seen = new Uint8Array(maze.cells.length);
  const way: number[] = [];
  let moves = 0;
  for (let cell = maze.start; bearings[cell] > 0; moves++) {
    seen[cell] = 1;
    let next = -1;
    let least = Infinity;
    // Going through the open slots alone makes `challenge` 1.8 times as fast as asking about each.
    for (let open = maze.cells[cell] & SLOT_BITS; open; open &= open - 1) {
      const other = cellThrough(maze, cell, firstSlot(open));
      const guess = seen[other] ? Infinity : bearings[other] + below(random, DOUBT);
      if (guess < least) {
        next = other;
        least = guess;
      }
    }
    if (next >= 0) way.push(cell);
    cell = next < 0 ? way.pop()! : next;
  }
  return moves;
}
