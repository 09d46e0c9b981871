import { DOWN, RIGHT } from '../direction.js';
import { below, draw } from '../random.js';
import { toggleSquareWall, type Site } from './site.js';

/** Carves runs to the right, and joins each to the row above at one random place. */
export function sidewinder(site: Site): void {
  const { cols, count } = site.lattice;
  for (let cell = 0, runStart = 0; cell < count; cell++) {
    if ((cell + 1) % cols && (cell < cols || draw(site.random) & 1)) {
      toggleSquareWall(site, cell, RIGHT);
    } else {
      const door = runStart + below(site.random, cell - runStart + 1);
      if (cell >= cols) toggleSquareWall(site, door - cols, DOWN);
      runStart = cell + 1;
    }
  }
}
