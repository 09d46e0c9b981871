import {
  cellOfSide,
  exists,
  forEachInnerSide,
  isBridge,
  isOpen,
  sideId,
  slotOfSide,
  toggleBridge,
  toggleWall,
  type Board,
} from './board.js';
import { DOWN, LEFT, RIGHT, UP } from './direction.js';
import { rootOf, unite } from './disjoint-sets.js';
import { DIG_UNDER } from './generators/carving.js';
import { chance, shuffle, type Random } from './random.js';

/** The slot at one end of the passage that goes, or could go, under a straight corridor. */
export const slotUnder = (board: Board, cell: number): number =>
  isOpen(board, cell, UP) ? RIGHT : UP;

/** Whether a square cell is a straight corridor among four cells that exist and are no bridges. */
export function canBridge(board: Board, cell: number): boolean {
  const byte = board.cells[cell];
  return (
    (byte === ((1 << UP) | (1 << DOWN)) || byte === ((1 << LEFT) | (1 << RIGHT))) &&
    [UP, RIGHT, DOWN, LEFT].every((slot) => {
      const other = board.lattice.neighbor(cell, slot);
      return exists(board, other) && !isBridge(board, other);
    })
  );
}

/**
 * Digs under a share of the straight corridors of a perfect maze, whatever carved it. Each crossing
 * makes a loop, so one other passage is closed for each, and the maze stays perfect.
 */
export function weaveBridges(
  board: Board,
  share: number,
  ends: readonly number[],
  random: Random,
  record?: number[],
): void {
  const { count, neighbor } = board.lattice;
  const sets = new Int32Array(count);
  const isMouth = new Uint8Array(count);
  for (let cell = 0; cell < count; cell++) {
    if (!canBridge(board, cell) || ends.includes(cell) || !chance(random, share)) continue;
    const around = [UP, RIGHT, DOWN, LEFT].map((slot) => neighbor(cell, slot));
    // Bridges that meet at a corner are hard to read.
    if (isBridge(board, around[UP] - 1) || isBridge(board, around[UP] + 1)) continue;
    const [up, right, down, left] = around.map((other) => rootOf(sets, other));
    // A loop of nothing but crossings would have no passage to close.
    if (up === down || left === right) continue;
    unite(sets, up, down);
    unite(sets, left, right);
    const slot = slotUnder(board, cell);
    isMouth[around[slot]] = 1;
    isMouth[around[slot ^ 2]] = 1;
    toggleBridge(board, cell, slot);
    record?.push(sideId(cell, DIG_UNDER));
  }

  // Passages at a mouth come last, so those are the ones closed, and corridors flow on into the crossing.
  const atMouths: number[] = [];
  const closeIfLoop = (cell: number, slot: number): void => {
    if (unite(sets, cell, neighbor(cell, slot))) return;
    toggleWall(board, cell, slot);
    record?.push(sideId(cell, slot));
  };
  forEachInnerSide(board, (cell, slot, other) => {
    if (!isOpen(board, cell, slot) || isBridge(board, cell) || isBridge(board, other)) return;
    if (isMouth[cell] || isMouth[other]) atMouths.push(sideId(cell, slot));
    else closeIfLoop(cell, slot);
  });
  for (const side of shuffle(random, atMouths)) closeIfLoop(cellOfSide(side), slotOfSide(side));
}
