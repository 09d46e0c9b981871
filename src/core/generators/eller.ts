import { sideId } from '../board.js';
import { DOWN, RIGHT } from '../direction.js';
import { draw } from '../random.js';
import type { Site } from './site.js';

/** Swaps what follows two columns. That joins two rings, or parts one, and does nothing if they are one column. */
function splice(next: Int32Array, previous: Int32Array, a: number, b: number): void {
  const afterA = next[a];
  const afterB = next[b];
  next[a] = afterB;
  next[b] = afterA;
  previous[afterA] = b;
  previous[afterB] = a;
}

/**
 * Works one row at a time, knowing only which of its cells are connected. Each such set is a ring
 * of columns in order. Sets cannot cross, so two neighbours share one just when they are
 * neighbours in its ring.
 */
export function eller({ lattice: { cols, rows }, cells, random, record }: Site): void {
  const next = Int32Array.from({ length: cols + 1 }, (_, x) => x);
  const previous = next.slice();
  for (let y = 0; y < rows; y++) {
    const first = y * cols;
    carveRow(
      cells.subarray(first, first + cols),
      cells.subarray(first + cols),
      next,
      previous,
      random,
    );
    for (let cell = first; record && cell < first + cols; cell++) {
      for (const slot of [RIGHT, DOWN])
        if (cells[cell] & (1 << slot)) record.push(sideId(cell, slot));
    }
  }
}

/** Choices are bits, not branches, which would be mispredicted half the time. */
function carveRow(
  row: Uint8Array,
  under: Uint8Array,
  next: Int32Array,
  previous: Int32Array,
  random: Int32Array,
): void {
  const lastRow = under.length ? 0 : 1;
  for (let x = 0, coins = 0, joined = 0; x < row.length; x++) {
    coins = x & 15 ? coins >> 2 : draw(random) | (0 - lastRow);
    const left = joined;
    joined = x + 1 < row.length ? coins & ((0 - (next[x] ^ (x + 1))) >>> 31) : 0;
    splice(next, previous, x, x ^ ((x ^ previous[x + 1]) & (0 - joined)));
    // The last cell of a set must lead down, or the set would be cut off.
    const stays = (coins >> 1) & ((0 - (next[x] ^ x)) >>> 31);
    splice(next, previous, x, x ^ ((x ^ previous[x]) & (0 - stays)));
    const down = (stays | lastRow) ^ 1;
    row[x] |= (joined << RIGHT) | (down << DOWN) | (left << 3);
    if (!lastRow) under[x] = down;
  }
}
