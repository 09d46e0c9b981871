import type { Shape } from '../types.js';
import { circle } from './circle.js';
import { hex } from './hex.js';
import type { Lattice } from './lattice.js';
import { square } from './square.js';
import { triangle } from './triangle.js';

export const LATTICES: Record<Shape, (cols: number, rows: number) => Lattice> = {
  square,
  hex,
  triangle,
  circle,
};
