import { sideId, type Board } from '../board.js';
import { RIGHT } from '../direction.js';
import type { Random } from '../random.js';

/** In a record, the slot that stands for passing through a cell without touching a wall. */
export const VISIT = 7;
/** In a record, the slot that stands for digging a passage under a cell. */
export const DIG_UNDER = 6;

/** A board with every wall standing, and what a generator needs to carve it. */
export interface Site extends Board {
  /** Square, with no mask. */
  readonly plain: boolean;
  readonly random: Random;
  /** Takes a `sideId` for each wall opened or closed, when the work is to be replayed. */
  readonly record?: number[];
}

export type Generator = (site: Site) => void;

/** Opens or closes the right or lower side of a cell in a plain square grid. */
export function toggleSquareWall(site: Site, cell: number, slot: number): void {
  site.cells[cell] ^= 1 << slot;
  site.cells[cell + (slot === RIGHT ? 1 : site.lattice.cols)] ^= 1 << (slot ^ 2);
  site.record?.push(sideId(cell, slot));
}
