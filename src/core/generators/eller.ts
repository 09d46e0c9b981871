import { sideId } from '../board.js';
import { DOWN, RIGHT } from '../direction.js';
import { draw } from '../random.js';
import { differ, either } from './branchless.js';
import type { Carving } from './carving.js';

/**
 * Works one row at a time, knowing only which of its cells are connected. Each such set is a ring
 * of columns in order. Sets cannot cross, so two neighbours share one just when they are
 * neighbours in its ring.
 */
export function eller({ lattice: { cols, rows }, cells, random, record }: Carving): void {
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

/** A column's links are all read before any is written: reading one back doubles the time. */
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
    const after = next[x];
    joined = x + 1 < row.length ? coins & differ(after, x + 1) : 0;
    // The ring that is joined goes between this column and the one that followed it.
    const end = either(joined, previous[x + 1], x);
    const before = either(differ(after, x), previous[x], end);
    const following = either(joined, x + 1, after);
    next[end] = after;
    previous[after] = end;
    // The last cell of a set must lead down, or the set would be cut off. One that stays leaves its ring.
    const stays = (coins >> 1) & differ(following, x);
    const leading = either(stays, before, x);
    next[x] = x;
    previous[x] = either(stays, x, before);
    next[leading] = following;
    previous[following] = leading;
    const down = (stays | lastRow) ^ 1;
    row[x] |= (joined << RIGHT) | (down << DOWN) | (left << 3);
    if (!lastRow) under[x] = down;
  }
}
