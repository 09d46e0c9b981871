import type { Lattice } from '../shapes/lattice.js';
import { tipSlot } from '../shapes/triangle.js';
import { rowGeometry, type Geometry, type Point } from './geometry.js';

const SIN_60 = 0.8660254037844386;

const SQUARE: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

export const square = (lattice: Lattice): Geometry =>
  rowGeometry(
    lattice,
    [1, 1],
    [lattice.cols, lattice.rows],
    (x, y) => [x + 0.5, y + 0.5],
    (_x, _y, slot) => [SQUARE[slot], SQUARE[(slot + 1) % 4]],
  );

const HEX_RADIUS = SIN_60 / 1.5;
const hexCorner = (corner: number): Point => [
  [0, 0.5, 0.5, 0, -0.5, -0.5][corner],
  [-1, -0.5, 0.5, 1, 0.5, -0.5][corner] * HEX_RADIUS,
];

export const hex = (lattice: Lattice): Geometry =>
  rowGeometry(
    lattice,
    [1, SIN_60],
    [lattice.cols + (lattice.rows > 1 ? 0.5 : 0), lattice.rows * SIN_60 + HEX_RADIUS / 2],
    (x, y) => [x + (y & 1 ? 1 : 0.5), y * SIN_60 + HEX_RADIUS],
    (_x, _y, slot) => [hexCorner(slot), hexCorner((slot + 1) % 6)],
  );

// A square whose upper side has shrunk to the tip. Turned half round, it points down.
const TRIANGLE: Point[] = [
  [0, -1],
  [0, -1],
  [SIN_60, 0.5],
  [-SIN_60, 0.5],
];
const triangleCorner = (corner: number, tip: number): Point => {
  const [x, y] = TRIANGLE[(corner + tip) % 4];
  return tip ? [-x, -y] : [x, y];
};

export const triangle = (lattice: Lattice): Geometry =>
  rowGeometry(
    lattice,
    [SIN_60, 1.5],
    [(lattice.cols + 1) * SIN_60, lattice.rows * 1.5],
    (x, y) => [(x + 1) * SIN_60, y * 1.5 + (tipSlot(x, y) ? 0.5 : 1)],
    (x, y, slot) => {
      const tip = tipSlot(x, y);
      return slot === tip ? null : [triangleCorner(slot, tip), triangleCorner(slot + 1, tip)];
    },
  );
