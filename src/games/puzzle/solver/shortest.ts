import { neighborsOf, type Sliced } from './neighbors.js';
import { patternsFor } from './patterns.js';

const NODES_A_SLICE = 30_000;

/** A shortest solution, by IDA*; null if none is shorter than `known` moves. */
export function* shortest(
  start: readonly number[],
  cols: number,
  known: number,
): Sliced<number[] | null> {
  const count = start.length;
  const { costs, tableSize, groups, weights } = yield* patternsFor(cols, count);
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

  const tiles = Int8Array.from(start);
  // By depth: where the blank is, the next slot to try, and the two estimates.
  const [blanks, slots, estimates, mirrorEstimates] = [0, 0, 0, 0].map(
    () => new Int32Array(known + 2),
  );
  blanks[0] = -1;
  blanks[1] = start.indexOf(0);
  estimates[1] = indexes.reduce((sum, index) => sum + costs[index], 0);
  mirrorEstimates[1] = mirrorIndexes.reduce((sum, index) => sum + costs[index], 0);

  function slide(from: number, to: number): void {
    const tile = (tiles[to] = tiles[from]);
    const twin = mirrorTile[tile];
    indexes[groups[tile]] += weights[tile] * (to - from);
    mirrorIndexes[groups[twin]] += weights[twin] * (mirrorCell[to] - mirrorCell[from]);
  }

  /** Searches on from a depth, and returns the depth reached: 0 once the bound is exhausted. */
  function search(depth: number, bound: number): number {
    for (let nodes = NODES_A_SLICE; nodes > 0 && estimates[depth]; nodes--) {
      const blank = blanks[depth];
      if (slots[depth] > 3) {
        if (!--depth) break;
        slide(blanks[depth], blank);
        continue;
      }
      const from = neighbors[4 * blank + slots[depth]++];
      if (from < 0 || from === blanks[depth - 1]) continue;
      const tile = tiles[from];
      const index = indexes[groups[tile]];
      const estimate =
        estimates[depth] - costs[index] + costs[index + weights[tile] * (blank - from)];
      if (depth + estimate > bound) continue;
      const twin = mirrorTile[tile];
      const mirrorIndex = mirrorIndexes[groups[twin]];
      const mirrorEstimate =
        mirrorEstimates[depth] -
        costs[mirrorIndex] +
        costs[mirrorIndex + weights[twin] * (mirrorCell[blank] - mirrorCell[from])];
      if (depth + mirrorEstimate > bound) continue;
      slide(from, blank);
      blanks[++depth] = from;
      slots[depth] = 0;
      estimates[depth] = estimate;
      mirrorEstimates[depth] = mirrorEstimate;
    }
    return depth;
  }

  // Every solution has the parity of the estimate, so the bound rises by two.
  for (let bound = Math.max(estimates[1], mirrorEstimates[1]); bound < known; bound += 2) {
    slots[1] = 0;
    for (let depth = 1; (depth = search(depth, bound)); yield) {
      if (estimates[depth]) continue;
      const replay = [...start];
      return Array.from(
        blanks.subarray(2, depth + 1),
        (from, move) => (replay[blanks[move + 1]] = replay[from]),
      );
    }
  }
  return null;
}
