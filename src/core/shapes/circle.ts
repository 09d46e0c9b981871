import { DIRECTIONS } from '../direction.js';
import type { Lattice } from './lattice.js';

// Slots 0 and 1 lead outwards, the second only where the next ring doubles. The centre has six.
export const CLOCKWISE = 2;
export const INWARD = 3;
export const ANTICLOCKWISE = 4;

/** The cells in each ring. A ring doubles once its cells would be 1.5 wide, taking 2π as 44/7. */
export function ringSizes(rings: number): number[] {
  const sizes = [1, 6];
  for (let ring = 2; ring < rings; ring++) {
    sizes.push(sizes[ring - 1] * (88 * ring >= 21 * sizes[ring - 1] ? 2 : 1));
  }
  return sizes.slice(0, rings);
}

export function circle(_cols: number, rings: number): Lattice {
  const sizes = ringSizes(rings);
  const firsts = [0];
  for (const size of sizes) firsts.push(firsts.at(-1)! + size);

  const ringOf = (index: number): number => {
    // Area grows with the square of the radius, so this guess is a few rings off at most.
    let ring = Math.min(rings - 1, Math.floor(Math.sqrt(index / 3)));
    while (firsts[ring] > index) ring--;
    while (firsts[ring + 1] <= index) ring++;
    return ring;
  };
  const fanOut = (ring: number): number => (ring + 1 < rings ? sizes[ring + 1] / sizes[ring] : 0);

  return {
    shape: 'circle',
    cols: sizes[rings - 1],
    rows: rings,
    count: firsts[rings],
    slots: 6,
    directions: DIRECTIONS,
    hasDiagonals: true,
    indexOf: (x, y) => (x >= 0 && x < sizes[y] ? firsts[y] + x : -1),
    cellAt(index) {
      const y = ringOf(index);
      return { x: index - firsts[y], y };
    },
    neighbor(index, slot) {
      const y = ringOf(index);
      const x = index - firsts[y];
      if (slot < fanOut(y)) return firsts[y + 1] + x * fanOut(y) + slot;
      if (!y || slot < CLOCKWISE || slot > ANTICLOCKWISE) return -1;
      if (slot === INWARD) return firsts[y - 1] + Math.floor(x / fanOut(y - 1));
      return firsts[y] + ((x + (slot === CLOCKWISE ? 1 : sizes[y] - 1)) % sizes[y]);
    },
    // The doorways of a cell lie at least an eighth of a turn apart, so no two round to one direction.
    direction(index, slot) {
      const y = ringOf(index);
      const size = y ? sizes[y] : 6;
      const x = y ? index - firsts[y] : slot;
      const split = fanOut(y) === 2 ? 1 : 0;
      const turn = y ? [8 - split, 1, 2, 4, 6, 0][slot] : 0;
      // A doorway along the ring lies a little inwards of the tangent.
      const bend = y ? [0, 0, 4, 0, -4, 0][slot] : 0;
      const outwards = Math.floor((16 * x + 8 + bend + size) / (2 * size));
      return DIRECTIONS[(outwards + turn) % 8];
    },
  };
}
