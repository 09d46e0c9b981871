import { DOWN, RIGHT } from '../direction.js';
import { draw } from '../random.js';
import { toggleSquareWall, type Site } from './site.js';

/**
 * Works one row at a time, knowing only which of its cells are connected. Each such set is a ring
 * of columns in order. Sets cannot cross, so two neighbours share one just when they are
 * neighbours in its ring.
 */
export function eller(site: Site): void {
  const { cols, rows } = site.lattice;
  const next = Int32Array.from({ length: cols }, (_, x) => x);
  const previous = next.slice();
  for (let y = 0, cell = 0; y < rows; y++) {
    const lastRow = y === rows - 1;
    for (let x = 0; x < cols; x++, cell++) {
      const coins = draw(site.random);
      if (x + 1 < cols && next[x] !== x + 1 && (coins & 1 || lastRow)) {
        next[previous[x + 1]] = next[x];
        previous[next[x]] = previous[x + 1];
        next[x] = x + 1;
        previous[x + 1] = x;
        toggleSquareWall(site, cell, RIGHT);
      }
      // The last cell of a set must lead down, or the set would be cut off.
      if (next[x] !== x && (coins & 2 || lastRow)) {
        next[previous[x]] = next[x];
        previous[next[x]] = previous[x];
        next[x] = previous[x] = x;
      } else if (!lastRow) {
        toggleSquareWall(site, cell, DOWN);
      }
    }
  }
}
