import { DOWN, RIGHT } from '../direction.js';
import { below, draw } from '../random.js';
import { toggleSquareWall, type Carving } from './carving.js';

/** Carves runs to the right, and joins each to the row above at one random place. */
export function sidewinder(carving: Carving): void {
  const { cols, count } = carving.lattice;
  let runStart = 0;
  for (let cell = 0; cell < count; cell++) {
    if ((cell + 1) % cols && (cell < cols || draw(carving.random) & 1)) {
      toggleSquareWall(carving, cell, RIGHT);
    } else {
      const door = runStart + below(carving.random, cell - runStart + 1);
      if (cell >= cols) toggleSquareWall(carving, door - cols, DOWN);
      runStart = cell + 1;
    }
  }
}
