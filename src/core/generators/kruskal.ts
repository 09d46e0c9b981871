import { forEachInnerSide, toggleWall } from '../board.js';
import { unite } from '../disjoint-sets.js';
import { shuffle } from '../random.js';
import type { Site } from './site.js';

/** Takes the walls in random order, and opens each that parts cells not yet connected. */
export function kruskal(site: Site): void {
  const { count, slots, neighbor } = site.lattice;
  const walls = new Int32Array((count * slots) / 2);
  let size = 0;
  forEachInnerSide(site, (cell, slot) => (walls[size++] = cell * 8 + slot));
  shuffle(site.random, walls.subarray(0, size));
  const sets = new Int32Array(count);
  for (let at = 0; at < size; at++) {
    const cell = walls[at] >> 3;
    const slot = walls[at] & 7;
    if (unite(sets, cell, neighbor(cell, slot))) {
      toggleWall(site, cell, slot);
      site.record?.push(walls[at]);
    }
  }
}
