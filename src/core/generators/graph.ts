import { MISSING, sideId } from '../board.js';
import { MazeError } from '../error.js';
import { below, draw, type Random } from '../random.js';
import { neighborRows, type Neighbors } from './neighbors.js';
import type { Site } from './site.js';

// Marks are bits, so that testing one takes no branch. A cell that does not exist has none.
export const UNVISITED = 1;
export const VISITED = 2;

/** For each set of slots, 60 picks among them. Any count up to six divides 60, so all are fair. */
export const PICKS = /* @__PURE__ */ Uint8Array.from({ length: 64 * 60 }, (_, entry) => {
  const slots = [0, 1, 2, 3, 4, 5].filter((slot) => (entry / 60) & (1 << slot));
  return slots[entry % slots.length];
});

export const drawPick = (random: Random): number => Math.imul(draw(random) >>> 8, 60) >>> 24;

/** One slot out of a set of them, given as bits. */
export const pickSlot = (random: Random, choices: number): number =>
  PICKS[choices * 60 + drawPick(random)];

/** A site of any shape and outline, with what its generators look up. */
export interface Graph extends Site, Neighbors {
  readonly slots: number;
  /** A mark for each cell that exists, `UNVISITED` at first. */
  readonly marks: Uint8Array;
  /** How many cells exist. */
  readonly size: number;
}

export function graphOf({ lattice, cells, plain, random, record }: Site): Graph {
  const { count, slots } = lattice;
  const marks = new Uint8Array(count).fill(UNVISITED);
  let size = count;
  for (let cell = cells.indexOf(MISSING); cell >= 0 && cell < count; cell++) {
    if (cells[cell] === MISSING) {
      marks[cell] = 0;
      size--;
    }
  }
  const { rowOf, offsets, backSlots } = neighborRows(lattice);
  return { lattice, cells, plain, random, record, slots, rowOf, offsets, backSlots, marks, size };
}

/** Marks a random cell as visited. */
export function visitRandomCell({ marks, random, size }: Graph): number {
  let cell = -1;
  for (let skip = below(random, size); skip >= 0;) if (marks[++cell] === UNVISITED) skip--;
  marks[cell] = VISITED;
  return cell;
}

/** The neighbour in a slot; at the edge of the lattice, the cell itself. */
export const beyond = ({ rowOf, offsets }: Graph, cell: number, slot: number): number =>
  cell + offsets[rowOf[cell] * 8 + slot];

/**
 * The slots, as bits, behind which lies a cell with the given mark. The cell itself must not have
 * that mark: that takes the place of bounds checks.
 */
export function slotsMarked(graph: Graph, cell: number, mark: number): number {
  const { offsets, marks } = graph;
  const row = graph.rowOf[cell] * 8;
  let found =
    (marks[cell + offsets[row]] & mark) |
    ((marks[cell + offsets[row + 1]] & mark) << 1) |
    ((marks[cell + offsets[row + 2]] & mark) << 2) |
    ((marks[cell + offsets[row + 3]] & mark) << 3);
  if (graph.slots > 4) {
    found |=
      ((marks[cell + offsets[row + 4]] & mark) << 4) |
      ((marks[cell + offsets[row + 5]] & mark) << 5);
  }
  return found >> (mark >> 1);
}

/** For each cell, the slots that lead to another. It must be asked before any cell is visited. */
export function innerSlots(graph: Graph): Uint8Array {
  const { marks } = graph;
  const inner = new Uint8Array(marks.length);
  for (let cell = 0; cell < marks.length; cell++) {
    if (!marks[cell]) continue;
    marks[cell] = VISITED;
    inner[cell] = slotsMarked(graph, cell, UNVISITED);
    marks[cell] = UNVISITED;
  }
  return inner;
}

/** Opens a passage, marks both of its ends as visited, and returns the far one. */
export function carve(graph: Graph, cell: number, slot: number): number {
  const { cells, marks } = graph;
  const entry = graph.rowOf[cell] * 8 + slot;
  const other = cell + graph.offsets[entry];
  cells[cell] |= 1 << slot;
  cells[other] |= 1 << graph.backSlots[entry];
  marks[cell] = marks[other] = VISITED;
  graph.record?.push(sideId(cell, slot));
  return other;
}

/**
 * Returns a function that picks the next slot of a random walk, and gives up on an endless one.
 * A walk covers a plain grid in about `side² + cells · log²(cells)` steps, but a long thin mask
 * takes `cells²`. The budget is many times the first, and so far short of the second.
 */
export function randomWalk(
  graph: Graph,
  stepsPerCell: (bits: number) => number,
): (cell: number) => number {
  const { lattice, random, size } = graph;
  const side = Math.max(lattice.cols, lattice.rows);
  const budget = 2e7 + 100 * side * side + size * stepsPerCell(32 - Math.clz32(size));
  const ways = innerSlots(graph);
  let steps = 0;
  return (cell) => {
    if (++steps > budget) {
      throw new MazeError(
        'too-slow',
        `A random walk did not cover this mask in ${budget} steps. Use algorithm "kruskal", which is fast on any outline.`,
      );
    }
    return pickSlot(random, ways[cell]);
  };
}
