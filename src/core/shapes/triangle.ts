import { DOWN, PLAIN_DIRECTIONS, STEP_X, STEP_Y, UP } from '../direction.js';
import { rowLattice, type Lattice } from './lattice.js';

/** The slot where a triangle has its tip instead of a side. Triangle (0, 0) points up. */
export const tipSlot = (x: number, y: number): number => ((x + y) & 1 ? DOWN : UP);

export const triangle = (cols: number, rows: number): Lattice =>
  rowLattice('triangle', cols, rows, PLAIN_DIRECTIONS, (x, y, slot, indexOf) =>
    slot === tipSlot(x, y) ? -1 : indexOf(x + STEP_X[slot], y + STEP_Y[slot]),
  );
