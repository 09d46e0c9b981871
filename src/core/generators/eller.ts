import { sideId } from '../board.js';
import { DOWN, LEFT, RIGHT, UP } from '../direction.js';
import { draw } from '../random.js';
import type { Carving } from './carving.js';

/** A column takes two tosses of a coin, and a draw gives 32. */
const COLUMNS_TO_A_DRAW = 16;

/**
 * Which cells of a row are connected. Each such set is a ring of columns in order. Sets cannot
 * cross, so two neighbours share one just when they are neighbours in its ring.
 */
interface Rings {
  readonly next: Int32Array;
  readonly previous: Int32Array;
}

function link({ next, previous }: Rings, from: number, to: number): void {
  next[from] = to;
  previous[to] = from;
}

/** Puts the ring of the column to the right between `x` and the column that followed it. */
function joinRight(rings: Rings, x: number): void {
  link(rings, rings.previous[x + 1], rings.next[x]);
  link(rings, x, x + 1);
}

function leaveRing(rings: Rings, x: number): void {
  link(rings, rings.previous[x], rings.next[x]);
  link(rings, x, x);
}

/** Works one row at a time, knowing only which of its cells are connected. */
export function eller(carving: Carving): void {
  const { cols, rows } = carving.lattice;
  const columns = Int32Array.from({ length: cols }, (_, x) => x);
  const rings = { next: columns, previous: columns.slice() };
  for (let y = 0; y < rows; y++) carveRow(carving, rings, y);
}

function carveRow({ lattice, cells, random, record }: Carving, rings: Rings, y: number): void {
  const { cols, rows } = lattice;
  const isLastRow = y === rows - 1;
  let tosses = 0;
  for (let x = 0; x < cols; x++) {
    const cell = y * cols + x;
    tosses = x % COLUMNS_TO_A_DRAW === 0 ? draw(random) : tosses >> 2;
    const isApart = x + 1 < cols && rings.next[x] !== x + 1;
    if (isApart && (isLastRow || tosses & 1)) {
      joinRight(rings, x);
      cells[cell] |= 1 << RIGHT;
      cells[cell + 1] |= 1 << LEFT;
      record?.push(sideId(cell, RIGHT));
    }
    // The last cell of a set must lead down, or the set would be cut off.
    const isLastOfSet = rings.next[x] === x;
    if (!isLastOfSet && (isLastRow || tosses & 2)) {
      leaveRing(rings, x);
    } else if (!isLastRow) {
      cells[cell] |= 1 << DOWN;
      cells[cell + cols] |= 1 << UP;
      record?.push(sideId(cell, DOWN));
    }
  }
}
