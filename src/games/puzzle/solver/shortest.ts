import { neighborsOf, type Sliced } from './neighbors.js';
import { patternsFor, type Patterns } from './patterns.js';

const NODES_A_SLICE = 30_000;
/** Boards of up to this many cells are searched in a few milliseconds. */
export const SMALL_BOARD = 9;
const QUICK_SLICES = 80;
/** For each depth the stack holds the blank's cell, its untried slots as bits, and the two estimates. */
const FRAME = 4;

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
  readonly stack: Int32Array;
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
  const mirrorCell = Int8Array.from(start, (_, cell) =>
    cols * cols === count ? (cell % cols) * cols + ((cell / cols) | 0) : cell,
  );
  const mirrorTile = Int8Array.from(start, (_, tile) => tile && mirrorCell[tile - 1] + 1);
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
      [0, 1, 2, 3].reduce((bits, slot) => bits | (+(neighbors[4 * cell + slot] >= 0) << slot), 0),
    ),
    tiles: Int8Array.from(start),
    stack: new Int32Array(FRAME * (known + 2)),
  };
  const { stack } = search;
  const total = (all: Int32Array): number => all.reduce((sum, index) => sum + costs[index], 0);
  const [blank, estimate, mirrorEstimate] = [
    start.indexOf(0),
    total(indexes),
    total(mirrorIndexes),
  ];

  // Every solution has the parity of the estimate, so the bound rises by two.
  for (let bound = Math.max(estimate, mirrorEstimate); bound < known; bound += 2) {
    stack.set([blank, search.ways[blank], estimate, mirrorEstimate]);
    for (let depth = 0; (depth = deepen(search, depth, bound)) >= 0; yield) {
      if (stack[FRAME * depth + 2]) continue;
      const replay = [...start];
      return Array.from(
        { length: depth },
        (_, move) => (replay[stack[FRAME * move]] = replay[stack[FRAME * (move + 1)]]),
      );
    }
  }
  return null;
}

/** Searches on for one slice, or to a solution, and returns the depth reached: -1 once the bound is exhausted. */
function deepen(search: Search, depth: number, bound: number): number {
  const {
    costs,
    groups,
    weights,
    mirrorCell,
    mirrorTile,
    indexes,
    mirrorIndexes,
    neighbors,
    ways,
    tiles,
    stack,
  } = search;
  for (let nodes = NODES_A_SLICE; nodes > 0; nodes--) {
    const top = FRAME * depth;
    const blank = stack[top];
    const untried = stack[top + 1];
    if (!untried && !depth--) break;
    // With nothing left to try, the move that led here is made the other way.
    const slot = 31 - Math.clz32(untried);
    const from = untried ? neighbors[4 * blank + slot] : stack[top - FRAME];
    const tile = tiles[from];
    const twin = mirrorTile[tile];
    const group = groups[tile];
    const mirrorGroup = groups[twin];
    const index = indexes[group] + weights[tile] * (blank - from);
    const mirrorIndex =
      mirrorIndexes[mirrorGroup] + weights[twin] * (mirrorCell[blank] - mirrorCell[from]);
    if (untried) {
      stack[top + 1] = untried ^ (1 << slot);
      const estimate = stack[top + 2] - costs[indexes[group]] + costs[index];
      const mirrorEstimate =
        stack[top + 3] - costs[mirrorIndexes[mirrorGroup]] + costs[mirrorIndex];
      if (((bound - depth - 1 - estimate) | (bound - depth - 1 - mirrorEstimate)) < 0) continue;
      depth++;
      stack[top + FRAME] = from;
      stack[top + FRAME + 1] = ways[from] ^ (1 << (slot ^ 2));
      stack[top + FRAME + 2] = estimate;
      stack[top + FRAME + 3] = mirrorEstimate;
      if (!estimate) nodes = 0;
    }
    tiles[blank] = tile;
    indexes[group] = index;
    mirrorIndexes[mirrorGroup] = mirrorIndex;
  }
  return depth;
}
