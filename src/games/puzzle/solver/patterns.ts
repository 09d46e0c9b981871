import { neighborsOf, type Sliced } from './neighbors.js';

/** The bytes that the tables of one board size may take, which also bounds the time to build them. */
const MAX_BYTES = 3.2e6;
const UNKNOWN = 255;

/**
 * Additive pattern databases. The tiles are split into groups, and a table tells the fewest moves
 * of a group's own tiles that bring them home from any places. No move counts in two groups, so the
 * sum never overestimates. A table's index has a digit for each tile's cell.
 */
export interface Patterns {
  /** All tables, one after another. */
  readonly costs: Uint8Array;
  readonly tableSize: number;
  /** By tile: its group, and the worth of its digit. */
  readonly groups: Uint8Array;
  readonly weights: Int32Array;
}

let cached: { cols: number; count: number; patterns: Patterns } | undefined;

export function* patternsFor(cols: number, count: number): Sliced<Patterns> {
  if (cached?.cols === cols && cached.count === count) return cached.patterns;
  let size = count > 9 ? 5 : 4;
  while (count ** size * Math.ceil((count - 1) / size) > MAX_BYTES) size--;
  const tableSize = count ** size;
  // Snaking through bands of two rows puts tiles that get in each other's way in one group.
  const rank = (home: number): number => {
    const [x, band] = [home % cols, (home / cols) >> 1];
    return band * cols + (band & 1 ? cols - 1 - x : x);
  };
  const homes = Array.from({ length: count - 1 }, (_, home) => home).sort(
    (a, b) => rank(a) - rank(b) || a - b,
  );
  const patterns = {
    costs: new Uint8Array(tableSize * Math.ceil(homes.length / size)).fill(UNKNOWN),
    tableSize,
    groups: new Uint8Array(count),
    weights: new Int32Array(count),
  };
  homes.forEach((home, at) => {
    patterns.groups[home + 1] = at / size;
    patterns.weights[home + 1] = count ** (at % size);
  });

  const neighbors = neighborsOf(cols, count);
  const queue = new Int32Array(tableSize);
  for (let first = 0; first < homes.length; first += size) {
    const group = homes.slice(first, first + size);
    const table = patterns.costs.subarray((first / size) * tableSize);
    queue[0] = group.reduce((index, home, digit) => index + home * count ** digit, 0);
    table[queue[0]] = 0;
    const ends = Int32Array.of(0, 1);
    while (spread(table, queue, ends, neighbors, group.length)) yield;
  }
  cached = { cols, count, patterns };
  return patterns;
}

/** One slice of a breadth-first search over a group's places; false once it is through. */
function spread(
  table: Uint8Array,
  queue: Int32Array,
  ends: Int32Array,
  neighbors: Int8Array,
  size: number,
): boolean {
  const count = neighbors.length >> 2;
  const cells = new Int32Array(size);
  const taken = new Int32Array(count).fill(-1);
  let [at, queued] = ends;
  for (const stop = at + 10_000; at < queued && at < stop; at++) {
    const index = queue[at];
    for (let digit = 0, rest = index; digit < size; digit++, rest = (rest / count) | 0) {
      taken[(cells[digit] = rest % count)] = at;
    }
    for (let digit = 0, weight = 1; digit < size; digit++, weight *= count) {
      for (let slot = 0; slot < 4; slot++) {
        const to = neighbors[4 * cells[digit] + slot];
        const next = index + (to - cells[digit]) * weight;
        if (to >= 0 && taken[to] !== at && table[next] === UNKNOWN) {
          table[next] = table[index] + 1;
          queue[queued++] = next;
        }
      }
    }
  }
  ends.set([at, queued]);
  return at < queued;
}
