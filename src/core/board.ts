import { slotsOf, slotToward, type Lattice } from './shapes/lattice.js';
import type { Direction } from './types.js';

/** The bits of a cell's byte that are open slots. */
export const SLOT_BITS = 63;
/**
 * Set in the byte of a square cell that another passage goes under. Its own two slots are the deck.
 * The cells on its other two sides are open towards it, and are one move apart. Bridges never touch.
 */
export const BRIDGE = 64;
/** The byte of a cell that does not exist. */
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

export const isBridge = ({ cells }: Board, cell: number): boolean => (cells[cell] & BRIDGE) !== 0;

/**
 * A deck runs down or across, so a bridge has one of two bytes. Searching for those is over ten times
 * as fast as testing each cell, which would take longer than generating the maze did.
 */
export const hasBridges = ({ cells }: Board): boolean =>
  cells.includes(BRIDGE | 0b0101) || cells.includes(BRIDGE | 0b1010);

/** The cell that an open slot leads to: the neighbour, or the cell beyond a bridge. */
export function cellThrough(board: Board, cell: number, slot: number): number {
  const { offsets, neighbor } = board.lattice;
  if (!offsets) return neighbor(cell, slot);
  const other = cell + offsets[slot];
  return isBridge(board, other) && !isOpen(board, other, slot ^ 2) ? other + offsets[slot] : other;
}

/** Whether the move between two cells that are one move apart goes under a bridge. */
export const goesUnder = (lattice: Lattice, from: number, to: number): boolean =>
  slotToward(lattice, from, to) < 0;

export function openSlots(board: Board, cell: number): number[] {
  const slots = [];
  for (let slot = 0; slot < board.lattice.slots; slot++) {
    if (isOpen(board, cell, slot)) slots.push(slot);
  }
  return slots;
}

export const openDirections = (board: Board, cell: number): Direction[] =>
  openSlots(board, cell).map((slot) => board.lattice.direction(cell, slot));

/** A way out of a cell. */
export interface OpenPassage {
  readonly slot: number;
  readonly direction: Direction;
  readonly to: number;
}

export const openPassages = (board: Board, cell: number): OpenPassage[] =>
  openSlots(board, cell).map((slot) => ({
    slot,
    direction: board.lattice.direction(cell, slot),
    to: cellThrough(board, cell, slot),
  }));

/** The open slot of `from` that leads to `to`, or -1. */
export function slotBetween(board: Board, from: number, to: number): number {
  let slot = board.lattice.slots - 1;
  while (slot >= 0 && !(isOpen(board, from, slot) && cellThrough(board, from, slot) === to)) slot--;
  return slot;
}

export function passageCount(board: Board, cell: number): number {
  let count = 0;
  for (let slot = 0; slot < board.lattice.slots; slot++) if (isOpen(board, cell, slot)) count++;
  return count;
}

/** Opens a wall, or closes a passage, from both of its sides. */
export function toggleWall({ lattice, cells }: Board, cell: number, slot: number): void {
  const other = lattice.neighbor(cell, slot);
  cells[cell] ^= 1 << slot;
  cells[other] ^= 1 << slotToward(lattice, other, cell);
}

/** Closes the passage between two cells, though it go under a bridge. It is for a solver's own copy of a board. */
export function closePassage(board: Board, from: number, to: number): void {
  const back = slotBetween(board, to, from);
  board.cells[from] ^= 1 << slotBetween(board, from, to);
  board.cells[to] ^= 1 << back;
}

/** Digs or fills in the passage under a straight corridor. `slot` is either end of that passage. */
export function toggleBridge({ lattice, cells }: Board, cell: number, slot: number): void {
  cells[cell] ^= BRIDGE;
  for (const end of [slot, slot ^ 2]) cells[lattice.neighbor(cell, end)] ^= 1 << (end ^ 2);
}

/** The cell that a passage leads to, or -1 if there is no passage in that direction. */
export function follow(board: Board, cell: number, direction: Direction): number {
  const { lattice } = board;
  for (let slot = 0; slot < lattice.slots; slot++) {
    if (isOpen(board, cell, slot) && lattice.direction(cell, slot) === direction) {
      return cellThrough(board, cell, slot);
    }
  }
  return -1;
}

export const directionBetween = (board: Board, from: number, to: number): Direction =>
  board.lattice.direction(from, slotBetween(board, from, to));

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

/** The same cells with no wall between any two. A search on it measures as the crow flies. */
export function withoutWalls(board: Board): Board {
  const { lattice } = board;
  const cells = board.cells.map((byte, cell) => {
    let open = 0;
    for (let slot = 0; slot < lattice.slots; slot++) {
      if (exists(board, lattice.neighbor(cell, slot))) open |= 1 << slot;
    }
    return byte === MISSING ? byte : open;
  });
  return { lattice, cells };
}

/** The cells that touch a cell, clockwise, whatever the walls. */
export const cellsBeside = (board: Board, cell: number): number[] =>
  slotsOf(board.lattice)
    .map((slot) => board.lattice.neighbor(cell, slot))
    .filter((other) => exists(board, other));
