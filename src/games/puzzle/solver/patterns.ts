import { stepsBetween } from '../rules/tiles.js';
import type { Sliced } from './neighbors.js';

/** The bytes that the tables of one board size may take, which also bounds the time to build them. */
const MAX_BYTES = 3.2e6;
/** A region's bits must fit a small integer. On a larger board each tile is a group of its own. */
const MAX_REGION_CELLS = 30;
const SLICE = 10_000;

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

/** By group size, the tables of the latest board size: finished, or as far as earlier searches got. */
const builds = new Map<number, { board: string; work: Sliced<Patterns>; patterns?: Patterns }>();

/** Tables for groups of at most `size` tiles. */
export function* patternsFor(cols: number, count: number, size: number): Sliced<Patterns> {
  const board = `${cols} ${count}`;
  if (builds.get(size)?.board !== board)
    builds.set(size, { board, work: build(cols, count, size) });
  const shared = builds.get(size)!;
  while (!shared.patterns) {
    const { done, value } = shared.work.next();
    if (done) shared.patterns = value;
    else yield;
  }
  return shared.patterns;
}

function* build(cols: number, count: number, size: number): Sliced<Patterns> {
  if (count > MAX_REGION_CELLS) size = 1;
  while (count ** size * Math.ceil((count - 1) / size) > MAX_BYTES) size--;
  const tableSize = count ** size;
  // Snaking through bands of two rows puts tiles that get in each other's way in one group.
  const rank = (home: number): number => {
    const [x, band] = [home % cols, Math.floor(home / cols / 2)];
    return band * cols + (band % 2 ? cols - 1 - x : x);
  };
  const homes = Array.from({ length: count - 1 }, (_, home) => home).sort(
    (a, b) => rank(a) - rank(b) || a - b,
  );
  const patterns = {
    costs: new Uint8Array(tableSize * Math.ceil(homes.length / size)),
    tableSize,
    groups: new Uint8Array(count),
    weights: new Int32Array(count),
  };
  homes.forEach((home, at) => {
    patterns.groups[home + 1] = Math.floor(at / size);
    patterns.weights[home + 1] = count ** (at % size);
  });

  for (let first = 0; first < homes.length; first += size) {
    const table = patterns.costs.subarray((first / size) * tableSize).subarray(0, tableSize);
    if (size > 1) yield* fill(table, homes.slice(first, first + size), cols, count);
    else table.set(table.map((_, cell) => stepsBetween(cell, homes[first], cols)));
  }
  return patterns;
}

/**
 * A breadth-first search over a group's places. Other tiles move for free, so all that matters of
 * the blank is the region in which the group's tiles shut it, held as a bit for each cell.
 * Flooding all of its cells at once builds a table 1.7 times as fast as going cell by cell.
 */
function* fill(table: Uint8Array, homes: number[], cols: number, count: number): Sliced<void> {
  const seen = new Int32Array(table.length);
  const all = (1 << count) - 1;
  let inner = all;
  for (let first = 0; first < count; first += cols) inner ^= 1 << first;
  const index = homes.reduceRight((higher, home) => higher * count + home, 0);
  const free = homes.reduce((bits, home) => bits ^ (1 << home), all);
  seen[index] = flood(1 << (count - 1), free, cols, inner);
  let layer = [index, seen[index]];
  for (let cost = 1; layer.length; cost++) {
    const next: number[] = [];
    for (let at = 0; at < layer.length; at += SLICE) {
      spread(
        layer.slice(at, at + SLICE),
        next,
        cost,
        table,
        seen,
        homes.length,
        count,
        cols,
        inner,
      );
      yield;
    }
    layer = next;
  }
}

/** The cells that touch some cells. `inner` is every cell but those of the first column. */
const beside = (cells: number, cols: number, inner: number): number =>
  ((cells << 1) & inner) | ((cells & inner) >> 1) | (cells << cols) | (cells >> cols);

/** The free cells that a region can spread to. */
function flood(region: number, free: number, cols: number, inner: number): number {
  let last = 0;
  while (region !== last) {
    last = region;
    region |= beside(region, cols, inner) & free;
  }
  return region;
}

/** Adds to `next` what one move leads to. Both lists hold pairs of an index and a region. */
function spread(
  states: number[],
  next: number[],
  cost: number,
  table: Uint8Array,
  seen: Int32Array,
  size: number,
  count: number,
  cols: number,
  inner: number,
): void {
  const cells = new Int32Array(size);
  for (let at = 0; at < states.length; at += 2) {
    let free = (1 << count) - 1;
    let rest = states[at];
    for (let digit = 0; digit < size; digit++) {
      cells[digit] = rest % count;
      free ^= 1 << cells[digit];
      rest = (rest - cells[digit]) / count;
    }
    for (let digit = 0, weight = 1; digit < size; digit++, weight *= count) {
      const from = cells[digit];
      for (let ways = beside(1 << from, cols, inner) & states[at + 1]; ways; ways &= ways - 1) {
        const to = 31 - Math.clz32(ways & -ways);
        const index = states[at] + (to - from) * weight;
        if ((seen[index] >> from) & 1) continue;
        const region = flood(1 << from, free ^ (1 << from) ^ (1 << to), cols, inner);
        if (!seen[index]) table[index] = cost;
        seen[index] |= region;
        next.push(index, region);
      }
    }
  }
}
