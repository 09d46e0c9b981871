import { sideId, type Board } from '../board.js';
import { RIGHT } from '../direction.js';
import type { Random } from '../random.js';

/** In a record, the slot that stands for passing through a cell without touching a wall. */
export const VISIT = 7;
/** In a record, the slot that stands for digging a passage under a cell. */
export const DIG_UNDER = 6;

/** A board that is being carved, with what a generator needs for that. At first every wall stands. */
export interface Carving extends Board {
  /** Square, with no mask. */
  readonly plain: boolean;
  readonly random: Random;
  /** Takes a `sideId` for each wall opened or closed, when the work is to be replayed. */
  readonly record?: number[];
}

export type Generator = (carving: Carving) => void;

/** Opens or closes the right or lower side of a cell in a plain square grid. */
export function toggleSquareWall(carving: Carving, cell: number, slot: number): void {
  carving.cells[cell] ^= 1 << slot;
  carving.cells[cell + (slot === RIGHT ? 1 : carving.lattice.cols)] ^= 1 << (slot ^ 2);
  carving.record?.push(sideId(cell, slot));
}
