import { DOWN, RIGHT } from '../direction.js';
import { draw } from '../random.js';
import { toggleSquareWall, type Carving } from './carving.js';

/** Opens each cell upwards or to the right, at the toss of a coin. */
export function binaryTree(carving: Carving): void {
  const { cols, count } = carving.lattice;
  for (let cell = 0; cell < count; cell++) {
    if ((cell + 1) % cols && (cell < cols || draw(carving.random) & 1)) {
      toggleSquareWall(carving, cell, RIGHT);
    } else if (cell >= cols) {
      toggleSquareWall(carving, cell - cols, DOWN);
    }
  }
}
