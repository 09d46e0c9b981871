import type { Direction } from '../types.js';
import { rowLattice, type Lattice } from './lattice.js';

const SIDES: Direction[] = ['up-right', 'right', 'down-right', 'down-left', 'left', 'up-left'];
const HALF_STEPS_X = [1, 2, 1, -1, -2, -1];
const STEPS_Y = [-1, 0, 1, 1, 0, -1];

/** Hexagons point up, and odd rows lie half a cell to the right. */
export const hex = (cols: number, rows: number): Lattice =>
  rowLattice('hex', cols, rows, SIDES, (x, y, slot, indexOf) =>
    indexOf(x + ((HALF_STEPS_X[slot] + (y & 1)) >> 1), y + STEPS_Y[slot]),
  );
