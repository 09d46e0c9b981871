import { slotToward, type Lattice } from './shapes/lattice.js';
import type { Direction } from './types.js';

/** Set in the byte of a cell that does not exist. The bits below it are open slots. */
export const MISSING = 128;

/** A maze as the algorithms see it: numbered cells, one byte each. */
export interface Board {
  readonly lattice: Lattice;
  readonly cells: Uint8Array;
  /** Missing cells are blocks, and are drawn filled. */
  readonly solid?: boolean;
}

/** One number for a side of a cell. */
export const sideId = (cell: number, slot: number): number => cell * 8 + slot;
export const cellOfSide = (side: number): number => side >> 3;
export const slotOfSide = (side: number): number => side & 7;

/** The lowest of some slots, given as bits. */
export const firstSlot = (slots: number): number => 31 - Math.clz32(slots & -slots);

export const isOpen = ({ cells }: Board, cell: number, slot: number): boolean =>
  (cells[cell] & (1 << slot)) !== 0;

export const exists = ({ cells }: Board, cell: number): boolean =>
  cell >= 0 && cells[cell] !== MISSING;

export function openSlots(board: Board, cell: number): number[] {
  const slots = [];
  for (let slot = 0; slot < board.lattice.slots; slot++) {
    if (isOpen(board, cell, slot)) slots.push(slot);
  }
  return slots;
}

export const openDirections = (board: Board, cell: number): Direction[] =>
  openSlots(board, cell).map((slot) => board.lattice.direction(cell, slot));

export function passageCount({ cells }: Board, cell: number): number {
  let count = 0;
  for (let open = cells[cell] & ~MISSING; open; open &= open - 1) count++;
  return count;
}

/** Opens a wall, or closes a passage, from both of its sides. */
export function toggleWall({ lattice, cells }: Board, cell: number, slot: number): void {
  const other = lattice.neighbor(cell, slot);
  cells[cell] ^= 1 << slot;
  cells[other] ^= 1 << slotToward(lattice, other, cell);
}

/** The cell that a passage leads to, or -1 if there is no passage in that direction. */
export function follow(board: Board, cell: number, direction: Direction): number {
  const { lattice } = board;
  for (let slot = 0; slot < lattice.slots; slot++) {
    if (isOpen(board, cell, slot) && lattice.direction(cell, slot) === direction) {
      return lattice.neighbor(cell, slot);
    }
  }
  return -1;
}

export const directionBetween = ({ lattice }: Board, from: number, to: number): Direction =>
  lattice.direction(from, slotToward(lattice, from, to));

/** Calls `visit` once for each pair of touching cells that exist, in the order of their numbers. */
export function forEachInnerSide(
  board: Board,
  visit: (cell: number, slot: number, other: number) => void,
): void {
  const { lattice } = board;
  for (let cell = 0; cell < lattice.count; cell++) {
    for (let slot = 0; exists(board, cell) && slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      if (other > cell && exists(board, other)) visit(cell, slot, other);
    }
  }
}
