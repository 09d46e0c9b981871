import { remembering } from '../remembering.js';
import type { Lattice } from '../shapes/lattice.js';
import { circle } from './circle.js';
import type { Geometry } from './geometry.js';
import { hex, square, triangle } from './polygons.js';

const GEOMETRIES = { square, hex, triangle, circle };

export const geometryOf = /* @__PURE__ */ remembering((lattice: Lattice): Geometry =>
  GEOMETRIES[lattice.shape](lattice),
);
