import { MISSING, sideId } from '../board.js';
import { MazeError } from '../error.js';
import { below, draw, type Random } from '../random.js';
import type { Carving } from './carving.js';
import { neighborTable, type Neighbors } from './neighbors.js';

/** Any count of slots up to six divides this, so a pick among them is fair. */
const PICKS = 60;
const SETS_OF_SLOTS = 64;

/** The slot for each pick and set of slots. Aldous-Broder is 1.6 times as fast with it as with counting bits. */
const PICKED_SLOTS = /* @__PURE__ */ Uint8Array.from(
  { length: PICKS * SETS_OF_SLOTS },
  (_, entry) => {
    const choices = entry % SETS_OF_SLOTS;
    const slots = [0, 1, 2, 3, 4, 5].filter((slot) => choices & (1 << slot));
    return slots[Math.floor(entry / SETS_OF_SLOTS) % slots.length];
  },
);

export const slotOfPick = (pick: number, choices: number): number =>
  PICKED_SLOTS[pick * SETS_OF_SLOTS + choices];

/** One slot out of a set of them, given as bits. */
export function pickSlot(random: Random, choices: number): number {
  // The upper 24 bits of a draw, scaled down to a pick. This decides boards.
  const pick = Math.imul(draw(random) >>> 8, PICKS) >>> 24;
  return slotOfPick(pick, choices);
}

/** A carving of any shape and outline, with what its generators look up. No slot leads to a missing cell. */
export interface Graph extends Carving, Neighbors {
  readonly slots: number;
  /** How many cells exist. */
  readonly size: number;
  /** For each cell, the slots that lead to cells not yet visited, as bits. */
  readonly unvisited: Uint8Array;
}

export function graphOf({ lattice, cells, plain, random, record }: Carving): Graph {
  const { patterns, offsets, slotsBack, neighborSlots } = neighborTable(lattice);
  let size = cells.length;
  for (let cell = cells.indexOf(MISSING); cell >= 0; cell = cells.indexOf(MISSING, cell + 1)) {
    size--;
    for (let at = patterns[cell]; at < patterns[cell] + lattice.slots; at++) {
      neighborSlots[cell + offsets[at]] &= ~slotsBack[at];
    }
  }
  const unvisited = neighborSlots.slice();
  // Each field is named, since the generators run about half as fast on an object made by spreading.
  return {
    lattice,
    cells,
    plain,
    random,
    record,
    patterns,
    offsets,
    slotsBack,
    neighborSlots,
    size,
    slots: lattice.slots,
    unvisited,
  };
}

export function randomCell({ cells, random, size }: Graph): number {
  let toSkip = below(random, size);
  if (size === cells.length) return toSkip;
  for (let cell = 0; ; cell++) {
    if (cells[cell] === MISSING) continue;
    if (toSkip === 0) return cell;
    toSkip--;
  }
}

/** The neighbour in a slot; at the edge of the lattice, the cell itself. */
export const beyond = ({ patterns, offsets }: Graph, cell: number, slot: number): number =>
  cell + offsets[patterns[cell] + slot];

/** The slots, as bits, that lead to cells not yet visited. */
export const unvisitedSlots = ({ unvisited }: Graph, cell: number): number => unvisited[cell];

export const visitedSlots = ({ neighborSlots, unvisited }: Graph, cell: number): number =>
  neighborSlots[cell] & ~unvisited[cell];

/** Tells its neighbours that a cell is part of the maze. */
export function visit(graph: Graph, cell: number): void {
  const { slots, patterns, offsets, slotsBack, unvisited } = graph;
  const pattern = patterns[cell];
  for (let slot = 0; slot < slots; slot++) {
    unvisited[cell + offsets[pattern + slot]] &= ~slotsBack[pattern + slot];
  }
}

/** Opens a passage, and returns its far end. */
export function carve(graph: Graph, cell: number, slot: number): number {
  const other = beyond(graph, cell, slot);
  graph.cells[cell] |= 1 << slot;
  graph.cells[other] |= graph.slotsBack[graph.patterns[cell] + slot];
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
  let steps = 0;
  return (cell) => {
    steps++;
    if (steps > budget) {
      throw new MazeError(
        'too-slow',
        `A random walk did not cover this mask in ${budget} steps. Use algorithm "kruskal", which is fast on any outline.`,
      );
    }
    return pickSlot(random, unvisitedSlots(graph, cell));
  };
}
