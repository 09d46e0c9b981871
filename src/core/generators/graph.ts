import { exists, sideId } from '../board.js';
import { MazeError } from '../error.js';
import { below, draw, type Random } from '../random.js';
import type { Site } from './site.js';

export const UNVISITED = 0;
export const VISITED = 1;
const NOWHERE = 255;

/** For each set of slots, 60 picks among them. Any count up to six divides 60, so all are fair. */
export const PICKS = /* @__PURE__ */ Uint8Array.from({ length: 64 * 60 }, (_, entry) => {
  const slots = [0, 1, 2, 3, 4, 5].filter((slot) => (entry / 60) & (1 << slot));
  return slots[entry % slots.length];
});

export const drawPick = (random: Random): number => Math.imul(draw(random) >>> 8, 60) >>> 24;

/** One slot out of a set of them, given as bits. */
export const pickSlot = (random: Random, choices: number): number =>
  PICKS[choices * 60 + drawPick(random)];

/** A site of any shape and outline, with its neighbours looked up once. */
export interface Graph extends Site {
  readonly slots: number;
  /** The neighbour in each slot of each cell; where there is none, one spare cell past the last. */
  readonly table: Int32Array;
  /** A mark for each cell, `UNVISITED` at first. */
  readonly marks: Uint8Array;
  /** How many cells exist. */
  readonly size: number;
}

export function graphOf(site: Site): Graph {
  const { count, slots, neighbor } = site.lattice;
  const table = new Int32Array(count * slots).fill(count);
  const marks = new Uint8Array(count + 1).fill(NOWHERE);
  let size = 0;
  for (let cell = 0; cell < count; cell++) {
    if (!exists(site, cell)) continue;
    size++;
    marks[cell] = UNVISITED;
    for (let slot = 0; slot < slots; slot++) {
      const other = neighbor(cell, slot);
      if (exists(site, other)) table[cell * slots + slot] = other;
    }
  }
  const { lattice, cells, plain, random, record } = site;
  return { lattice, cells, plain, random, record, slots, table, marks, size };
}

/** Marks a random cell as visited. */
export function visitRandomCell({ marks, random, size }: Graph): number {
  let cell = -1;
  for (let skip = below(random, size); skip >= 0;) if (marks[++cell] === UNVISITED) skip--;
  marks[cell] = VISITED;
  return cell;
}

export const beyond = ({ table, slots }: Graph, cell: number, slot: number): number =>
  table[cell * slots + slot];

/** The slots, as bits, behind which lies a cell with the given mark. */
export function slotsMarked({ table, slots, marks }: Graph, cell: number, mark: number): number {
  let found = 0;
  for (let slot = 0; slot < slots; slot++) {
    found |= +(marks[table[cell * slots + slot]] === mark) << slot;
  }
  return found;
}

/** Opens a passage, marks both of its ends as visited, and returns the far one. */
export function carve(graph: Graph, cell: number, slot: number): number {
  const other = beyond(graph, cell, slot);
  let back = 0;
  while (beyond(graph, other, back) !== cell) back++;
  graph.cells[cell] |= 1 << slot;
  graph.cells[other] |= 1 << back;
  graph.marks[cell] = graph.marks[other] = VISITED;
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
  const ways = graph.cells.map(
    (_, cell) => slotsMarked(graph, cell, NOWHERE) ^ ((1 << graph.slots) - 1),
  );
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
