import { cellOfSide, exists, sideId, slotOfSide, toggleWall, type Board } from '../board.js';
import { unite, type DisjointSets } from '../disjoint-sets.js';
import { shuffle } from '../random.js';
import type { Carving } from './carving.js';
import { beyond, carve, graphOf, type Graph } from './graph.js';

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

/** A `sideId` for each wall between two cells, from the lower-numbered one. */
function innerWalls(graph: Graph): Int32Array {
  const { cells, neighborSlots, size, slots } = graph;
  const walls = new Int32Array((size * slots) / 2);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!exists(graph, cell)) continue;
    for (let slot = 0; slot < slots; slot++) {
      if (neighborSlots[cell] & (1 << slot) && beyond(graph, cell, slot) > cell) {
        walls[count++] = sideId(cell, slot);
      }
    }
  }
  return walls.subarray(0, count);
}

/** Takes the walls in random order, and opens each that parts cells not yet connected. */
export function kruskal(carving: Carving): void {
  const graph = graphOf(carving);
  const sets = new Int32Array(carving.cells.length);
  const walls = shuffle(carving.random, innerWalls(graph));
  for (let at = 0; at < walls.length; at++) {
    const cell = cellOfSide(walls[at]);
    const slot = slotOfSide(walls[at]);
    if (unite(sets, cell, beyond(graph, cell, slot))) carve(graph, cell, slot);
  }
}
