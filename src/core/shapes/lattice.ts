import { isDiagonal } from '../direction.js';
import type { Cell, Direction, Shape } from '../types.js';

/**
 * Which cells touch, whatever the walls. Cells are numbered row by row, and the sides of a cell,
 * its slots, clockwise. A lattice decides boards, so it uses whole numbers only.
 */
export interface Lattice {
  readonly shape: Shape;
  readonly cols: number;
  readonly rows: number;
  readonly count: number;
  /** The most sides that a cell has. */
  readonly slots: number;
  /** Every direction that a passage can have. */
  readonly directions: readonly Direction[];
  /** Some of those directions are diagonal. */
  readonly hasDiagonals: boolean;
  /** What each slot adds to a cell's number, where that is the same for all cells. */
  readonly offsets?: readonly number[];
  /** -1 outside the lattice. */
  indexOf(x: number, y: number): number;
  cellAt(index: number): Cell;
  /** -1 where nothing lies beyond the slot. */
  neighbor(index: number, slot: number): number;
  direction(index: number, slot: number): Direction;
}

/** A lattice of equal rows, in which a slot always has the same direction. */
export function rowLattice(
  shape: Shape,
  cols: number,
  rows: number,
  directions: readonly Direction[],
  beyond: (x: number, y: number, slot: number, indexOf: Lattice['indexOf']) => number,
): Lattice {
  const indexOf = (x: number, y: number): number =>
    x >= 0 && x < cols && y >= 0 && y < rows ? y * cols + x : -1;
  const hasDiagonals = directions.some(isDiagonal);
  return {
    shape,
    cols,
    rows,
    count: cols * rows,
    slots: directions.length,
    directions,
    hasDiagonals,
    offsets: hasDiagonals ? undefined : [-cols, 1, cols, -1],
    indexOf,
    cellAt: (index) => ({ x: index % cols, y: Math.floor(index / cols) }),
    neighbor: (index, slot) => beyond(index % cols, Math.floor(index / cols), slot, indexOf),
    direction: (_, slot) => directions[slot],
  };
}

/** The slot of `from` that touches `to`, or -1. */
export function slotToward(lattice: Lattice, from: number, to: number): number {
  let slot = lattice.slots - 1;
  while (slot >= 0 && lattice.neighbor(from, slot) !== to) slot--;
  return slot;
}

export const slotsOf = ({ slots }: Lattice): number[] =>
  Array.from({ length: slots }, (_, slot) => slot);
