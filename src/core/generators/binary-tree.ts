import { DOWN, RIGHT } from '../direction.js';
import { draw } from '../random.js';
import { toggleSquareWall, type Site } from './site.js';

/** Opens each cell upwards or to the right, at the toss of a coin. */
export function binaryTree(site: Site): void {
  const { cols, count } = site.lattice;
  for (let cell = 0; cell < count; cell++) {
    if ((cell + 1) % cols && (cell < cols || draw(site.random) & 1)) {
      toggleSquareWall(site, cell, RIGHT);
    } else if (cell >= cols) {
      toggleSquareWall(site, cell - cols, DOWN);
    }
  }
}
