import { exists, forEachInnerSide, MISSING, type Board } from './board.js';
import { checkSize, MAX_SIDE } from './checks.js';
import { unite } from './disjoint-sets.js';
import { refuse } from './error.js';
import type { Shape, Size } from './types.js';

const widthOf = (mask: readonly string[]): number => Math.max(...mask.map((row) => row.length));

export function checkMask(mask: readonly string[]): void {
  if (
    !Array.isArray(mask) ||
    mask.length > MAX_SIDE ||
    [...mask].some((row) => typeof row !== 'string' || row.length > MAX_SIDE)
  ) {
    refuse('mask', `an array of strings, at most ${MAX_SIDE} characters a side`, mask);
  }
  if (!/x/i.test(mask.join(''))) refuse('mask', 'not empty: an X marks each cell', mask);
}

/** With no size, a character is a cell. A number is the longer side, and keeps the proportions on screen. */
export function sizeOfMask(mask: readonly string[], shape: Shape, size?: Size): [number, number] {
  if (size == null) return [widthOf(mask), mask.length];
  const [cols, rows] = checkSize(size, 1, MAX_SIDE);
  if (typeof size === 'object') return [cols, rows];
  // The height of a row, in fifteenths of the width of a column.
  const wide = widthOf(mask) * (shape === 'hex' ? 13 : shape === 'triangle' ? 26 : 15);
  const high = mask.length * 15;
  const scaled = (side: number): number => Math.round((size * side) / Math.max(wide, high)) || 1;
  return [scaled(wide), scaled(high)];
}

/** Takes away the cells outside the outline, then bridges what is left into one piece. */
export function applyMask(board: Board, mask: readonly string[]): void {
  const { cols, rows } = board.lattice;
  const width = widthOf(mask);
  for (let y = 0; y < rows; y++) {
    const row = mask[Math.floor(((2 * y + 1) * mask.length) / (2 * rows))];
    for (let x = 0; x < cols; x++) {
      const mark = row.charAt(Math.floor(((2 * x + 1) * width) / (2 * cols)));
      if (mark !== 'X' && mark !== 'x') board.cells[y * cols + x] = MISSING;
    }
  }
  if (!board.cells.includes(0)) {
    refuse('size', 'large enough to leave a cell of the mask', { cols, rows });
  }
  bridgeIslands(board);
}

/** All islands spread at one pace; where two meet that are still apart, their ways there become a bridge. */
function bridgeIslands(board: Board): void {
  const { lattice, cells } = board;
  const sets = new Int32Array(cells.length);
  const cameFrom = new Int32Array(cells.length).fill(-1);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  cells.forEach((byte, cell) => {
    if (byte === MISSING) return;
    cameFrom[cell] = cell;
    queue[queued++] = cell;
  });
  let islands = queued;
  forEachInnerSide(board, (cell, _, other) => {
    if (unite(sets, cell, other)) islands--;
  });
  for (let at = 0; islands > 1; at++) {
    const cell = queue[at];
    for (let slot = 0; slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      if (other < 0 || !unite(sets, cell, other)) continue;
      if (cameFrom[other] < 0) {
        cameFrom[other] = cell;
        queue[queued++] = other;
      } else {
        islands--;
        for (let plank of [cell, other]) {
          for (; !exists(board, plank); plank = cameFrom[plank]) cells[plank] = 0;
        }
      }
    }
  }
}

/** The existing cell nearest to `wanted`, other than `taken` unless there is no other. */
export function nearestCell(board: Board, wanted: number, taken: number): number {
  const { cols, count, cellAt } = board.lattice;
  const { x, y } = cellAt(wanted);
  let nearest = taken;
  let least = Infinity;
  for (let cell = 0; cell < count; cell++) {
    const across = (cell % cols) - x;
    const down = Math.floor(cell / cols) - y;
    const distance = across * across + down * down;
    if (distance < least && cell !== taken && exists(board, cell)) {
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}
