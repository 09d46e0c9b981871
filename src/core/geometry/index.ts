import type { Lattice } from '../shapes/lattice.js';
import { circle } from './circle.js';
import type { Geometry } from './geometry.js';
import { hex, square, triangle } from './polygons.js';

const GEOMETRIES = { square, hex, triangle, circle };
const geometries = new WeakMap<Lattice, Geometry>();

export function geometryOf(lattice: Lattice): Geometry {
  if (!geometries.has(lattice)) geometries.set(lattice, GEOMETRIES[lattice.shape](lattice));
  return geometries.get(lattice)!;
}
