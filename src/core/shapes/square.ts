import { PLAIN_DIRECTIONS, STEP_X, STEP_Y } from '../direction.js';
import { rowLattice, type Lattice } from './lattice.js';

export const square = (cols: number, rows: number): Lattice =>
  rowLattice('square', cols, rows, PLAIN_DIRECTIONS, (x, y, slot, indexOf) =>
    indexOf(x + STEP_X[slot], y + STEP_Y[slot]),
  );
