import { cellOfSide, firstSlot, sideId, slotOfSide, toggleWall, type Board } from '../board.js';
import { unite, type DisjointSets } from '../disjoint-sets.js';
import { shuffle } from '../random.js';
import { beyond, carve, graphOf, innerSlots, type Graph } from './graph.js';
import type { Site } from './site.js';

/** Goes through walls, each a `sideId`, and opens those that part cells not yet connected. */
export function openUntilConnected(
  board: Board,
  walls: ArrayLike<number>,
  sets: DisjointSets = new Int32Array(board.lattice.count),
): void {
  for (let at = 0; at < walls.length; at++) {
    const cell = cellOfSide(walls[at]);
    const slot = slotOfSide(walls[at]);
    if (unite(sets, cell, board.lattice.neighbor(cell, slot))) toggleWall(board, cell, slot);
  }
}

/** Takes the walls in random order, and opens each that parts cells not yet connected. */
export function kruskal(site: Site): void {
  const graph = graphOf(site);
  const walls = shuffle(site.random, innerWalls(graph));
  const sets = new Int32Array(site.cells.length);
  for (let at = 0, pieces = graph.size; pieces > 1; at++) {
    const cell = cellOfSide(walls[at]);
    const slot = slotOfSide(walls[at]);
    if (unite(sets, cell, beyond(graph, cell, slot))) {
      carve(graph, cell, slot);
      pieces--;
    }
  }
}

/** A `sideId` for each wall between two cells, from the lower-numbered one. */
function innerWalls(graph: Graph): Int32Array {
  const inner = innerSlots(graph);
  const walls = new Int32Array((graph.size * graph.slots) / 2);
  let size = 0;
  for (let cell = 0; cell < inner.length; cell++) {
    for (let slots = inner[cell]; slots; slots &= slots - 1) {
      const slot = firstSlot(slots);
      if (beyond(graph, cell, slot) > cell) walls[size++] = sideId(cell, slot);
    }
  }
  return walls.subarray(0, size);
}
