import {
  cellOfSide,
  forEachInnerSide,
  sideId,
  slotOfSide,
  toggleWall,
  type Board,
} from '../board.js';
import { unite, type DisjointSets } from '../disjoint-sets.js';
import { shuffle } from '../random.js';
import type { Site } from './site.js';

/** Goes through walls, each a `sideId`, and opens those that part cells not yet connected. */
export function openUntilConnected(
  board: Board,
  walls: ArrayLike<number>,
  sets: DisjointSets = new Int32Array(board.lattice.count),
  record?: number[],
): void {
  for (let at = 0; at < walls.length; at++) {
    const cell = cellOfSide(walls[at]);
    const slot = slotOfSide(walls[at]);
    if (unite(sets, cell, board.lattice.neighbor(cell, slot))) {
      toggleWall(board, cell, slot);
      record?.push(walls[at]);
    }
  }
}

/** Takes the walls in random order, and opens each that parts cells not yet connected. */
export function kruskal(site: Site): void {
  const { count, slots } = site.lattice;
  const walls = new Int32Array((count * slots) / 2);
  let size = 0;
  forEachInnerSide(site, (cell, slot) => (walls[size++] = sideId(cell, slot)));
  openUntilConnected(site, shuffle(site.random, walls.subarray(0, size)), undefined, site.record);
}
