import { MISSING, sideId, SLOT_BITS } from '../board.js';
import { MazeError } from '../error.js';
import { below, draw, type Random } from '../random.js';
import { neighborRows, rowOf, type Neighbors } from './neighbors.js';
import type { Carving } from './carving.js';

/** For each of 60 picks, a slot out of each set of them. Any count up to six divides 60, so all are fair. */
const PICKS = /* @__PURE__ */ Uint8Array.from({ length: 60 << 6 }, (_, entry) => {
  const slots = [0, 1, 2, 3, 4, 5].filter((slot) => entry & (1 << slot));
  return slots[(entry >> 6) % slots.length];
});

export const slotOfPick = (pick: number, choices: number): number => PICKS[(pick << 6) | choices];

/** One slot out of a set of them, given as bits. */
export const pickSlot = (random: Random, choices: number): number =>
  PICKS[((Math.imul(draw(random) >>> 8, 60) >>> 24) << 6) | choices];

/**
 * A carving of any shape and outline, with what its generators look up. Visiting a cell moves the slot
 * that leads to it, in each neighbour's node, from the lowest byte to the next.
 */
export interface Graph extends Carving, Neighbors {
  readonly slots: number;
  /** How many cells exist. */
  readonly size: number;
}

export function graphOf({ lattice, cells, plain, random, record }: Carving): Graph {
  const { count, slots } = lattice;
  const { nodes, links } = neighborRows(lattice);
  let size = count;
  for (let cell = cells.indexOf(MISSING); cell >= 0 && cell < count; cell++) {
    if (cells[cell] !== MISSING) continue;
    for (let slot = 0, row = rowOf(nodes[cell]); slot < slots; slot++) {
      nodes[cell + (links[row + slot] >> 8)] &= ~(links[row + slot] & SLOT_BITS);
    }
    nodes[cell] &= ~SLOT_BITS;
    size--;
  }
  // Spreading the carving here makes the generators up to half slower.
  return { lattice, cells, plain, random, record, slots, nodes, links, size };
}

export function randomCell({ cells, random, size }: Graph): number {
  let skip = below(random, size);
  if (size === cells.length) return skip;
  return cells.findIndex((byte) => byte !== MISSING && !skip--);
}

/** The neighbour in a slot; at the edge of the lattice, the cell itself. */
export const beyond = ({ nodes, links }: Graph, cell: number, slot: number): number =>
  cell + (links[rowOf(nodes[cell]) + slot] >> 8);

/** The slots, as bits, that lead to cells not yet visited. */
export const unvisitedSlots = ({ nodes }: Graph, cell: number): number => nodes[cell] & SLOT_BITS;
export const visitedSlots = ({ nodes }: Graph, cell: number): number =>
  (nodes[cell] >> 8) & SLOT_BITS;

/** Gives 1 if the neighbour touched no visited cell until now. */
function tell(nodes: Int32Array, cell: number, link: number): number {
  const other = (cell + (link >> 8)) | 0;
  const node = nodes[other];
  nodes[other] = node ^ ((link & SLOT_BITS) * 0x101);
  return ((node & (SLOT_BITS << 8)) - 1) >>> 31;
}

/**
 * Tells its neighbours that a cell is part of the maze, and returns the slots of those that join the
 * maze's frontier by that. It is written out, since a loop is slower.
 */
export function visit({ nodes, links, slots }: Graph, cell: number): number {
  const node = nodes[cell];
  const row = rowOf(node);
  let reached =
    tell(nodes, cell, links[row]) |
    (tell(nodes, cell, links[row + 1]) << 1) |
    (tell(nodes, cell, links[row + 2]) << 2) |
    (tell(nodes, cell, links[row + 3]) << 3);
  if (slots > 4) {
    reached |= (tell(nodes, cell, links[row + 4]) << 4) | (tell(nodes, cell, links[row + 5]) << 5);
  }
  return reached & node;
}

/** Opens a passage, and returns its far end. */
export function carve({ cells, nodes, links, record }: Graph, cell: number, slot: number): number {
  const link = links[rowOf(nodes[cell]) + slot];
  const other = cell + (link >> 8);
  cells[cell] |= 1 << slot;
  cells[other] |= link;
  record?.push(sideId(cell, slot));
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
    if (++steps > budget) {
      throw new MazeError(
        'too-slow',
        `A random walk did not cover this mask in ${budget} steps. Use algorithm "kruskal", which is fast on any outline.`,
      );
    }
    return pickSlot(random, unvisitedSlots(graph, cell));
  };
}
