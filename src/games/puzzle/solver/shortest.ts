import { neighborsOf, type Sliced } from './neighbors.js';
import { patternsFor, type Patterns } from './patterns.js';

const NODES_A_SLICE = 30_000;
/** Boards of up to this many cells are searched in a few milliseconds. */
export const SMALL_BOARD = 9;
const QUICK_SLICES = 80;

/** The board at one depth of the search. */
interface Frame {
  blank: number;
  /** The blank's slots that are still to be tried, as bits. */
  untried: number;
  estimate: number;
  mirrorEstimate: number;
}

interface Search extends Omit<Patterns, 'tableSize'> {
  readonly mirrorCell: Int8Array;
  readonly mirrorTile: Int8Array;
  /** Where each group stands in `costs`, on the board and in its mirror image. */
  readonly indexes: Int32Array;
  readonly mirrorIndexes: Int32Array;
  readonly neighbors: Int8Array;
  /** For each cell, the slots that have a neighbour, as bits. */
  readonly ways: Uint8Array;
  readonly tiles: Int8Array;
  /** A stack of our own, and not recursion, lets a search stop after any move and go on later. */
  readonly stack: readonly Frame[];
}

/** A shortest solution, by IDA*; null if none is shorter than `known` moves. */
export function* shortest(
  start: readonly number[],
  cols: number,
  known: number,
): Sliced<number[] | null> {
  // Small tables are ready at once and settle an easy board, which then need not wait for large ones.
  const quick = searchWith(3, start, cols, known);
  for (let slices = 0; slices < QUICK_SLICES || start.length <= SMALL_BOARD; slices++) {
    const { done, value } = quick.next();
    if (done) return value;
    yield;
  }
  return yield* searchWith(5, start, cols, known);
}

function* searchWith(
  groupSize: number,
  start: readonly number[],
  cols: number,
  known: number,
): Sliced<number[] | null> {
  const count = start.length;
  const { costs, tableSize, groups, weights } = yield* patternsFor(cols, count, groupSize);
  const neighbors = neighborsOf(cols, count);
  // A square board mirrored in its diagonal is just as far from solved, which gives a second estimate.
  // That more than halves a search.
  const mirrorCell = Int8Array.from(start, (_, cell) =>
    cols * cols === count ? (cell % cols) * cols + Math.floor(cell / cols) : cell,
  );
  const mirrorTile = Int8Array.from(start, (_, tile) =>
    tile === 0 ? 0 : mirrorCell[tile - 1] + 1,
  );
  const indexes = Int32Array.from(
    { length: costs.length / tableSize },
    (_, group) => group * tableSize,
  );
  const mirrorIndexes = indexes.slice();
  start.forEach((tile, cell) => {
    indexes[groups[tile]] += weights[tile] * cell;
    mirrorIndexes[groups[mirrorTile[tile]]] += weights[mirrorTile[tile]] * mirrorCell[cell];
  });

  const search: Search = {
    costs,
    groups,
    weights,
    mirrorCell,
    mirrorTile,
    indexes,
    mirrorIndexes,
    neighbors,
    ways: Uint8Array.from(start, (_, cell) =>
      [0, 1, 2, 3].reduce(
        (bits, slot) => (neighbors[4 * cell + slot] < 0 ? bits : bits | (1 << slot)),
        0,
      ),
    ),
    tiles: Int8Array.from(start),
    stack: Array.from({ length: known + 2 }, () => ({
      blank: 0,
      untried: 0,
      estimate: 0,
      mirrorEstimate: 0,
    })),
  };
  const { stack } = search;
  const total = (all: Int32Array): number => all.reduce((sum, index) => sum + costs[index], 0);
  const blank = start.indexOf(0);
  const estimate = total(indexes);
  const mirrorEstimate = total(mirrorIndexes);

  // Every solution has the parity of the estimate, so the bound rises by two.
  for (let bound = Math.max(estimate, mirrorEstimate); bound < known; bound += 2) {
    Object.assign(stack[0], { blank, untried: search.ways[blank], estimate, mirrorEstimate });
    for (let depth = deepen(search, 0, bound); depth >= 0; depth = deepen(search, depth, bound)) {
      if (stack[depth].estimate === 0) return tilesMoved(start, stack.slice(0, depth + 1));
      yield;
    }
  }
  return null;
}

/** The tiles that slide as the blank goes through some frames. */
function tilesMoved(start: readonly number[], frames: readonly Frame[]): number[] {
  const tiles = [...start];
  return frames.slice(1).map(({ blank: from }, move) => {
    tiles[frames[move].blank] = tiles[from];
    return tiles[from];
  });
}

/** Slides the tile at `from` into the blank. The cell that it leaves is not cleared, since nothing reads it. */
function slide(search: Search, from: number, blank: number): void {
  const { groups, weights, mirrorCell, mirrorTile, indexes, mirrorIndexes, tiles } = search;
  const tile = tiles[from];
  const twin = mirrorTile[tile];
  tiles[blank] = tile;
  indexes[groups[tile]] += weights[tile] * (blank - from);
  mirrorIndexes[groups[twin]] += weights[twin] * (mirrorCell[blank] - mirrorCell[from]);
}

/** Searches on for one slice, or to a solution, and returns the depth reached: -1 once the bound is exhausted. */
function deepen(search: Search, depth: number, bound: number): number {
  const { costs, groups, mirrorTile, indexes, mirrorIndexes, neighbors, ways, tiles, stack } =
    search;
  for (let nodes = 0; nodes < NODES_A_SLICE; nodes++) {
    const here = stack[depth];
    if (!here.untried) {
      if (depth === 0) return -1;
      depth--;
      slide(search, stack[depth].blank, here.blank);
      continue;
    }
    const slot = 31 - Math.clz32(here.untried);
    here.untried ^= 1 << slot;
    const from = neighbors[4 * here.blank + slot];
    // A move changes the cost of its own tile's group alone.
    const group = groups[tiles[from]];
    const mirrorGroup = groups[mirrorTile[tiles[from]]];
    const others = here.estimate - costs[indexes[group]];
    const mirrorOthers = here.mirrorEstimate - costs[mirrorIndexes[mirrorGroup]];
    slide(search, from, here.blank);
    const estimate = others + costs[indexes[group]];
    const mirrorEstimate = mirrorOthers + costs[mirrorIndexes[mirrorGroup]];
    if (depth + 1 + Math.max(estimate, mirrorEstimate) > bound) {
      slide(search, here.blank, from);
      continue;
    }
    depth++;
    const next = stack[depth];
    next.blank = from;
    // The way back is never worth trying.
    next.untried = ways[from] ^ (1 << (slot ^ 2));
    next.estimate = estimate;
    next.mirrorEstimate = mirrorEstimate;
    if (estimate === 0) break;
  }
  return depth;
}
