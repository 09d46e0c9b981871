import { cellOfSide, firstSlot, sideId, slotOfSide, toggleWall, type Board } from '../board.js';
import { flatten, unite, type DisjointSets } from '../disjoint-sets.js';
import { shuffle } from '../random.js';
import { differ } from './branchless.js';
import { beyond, carve, graphOf, type Graph } from './graph.js';
import { ONWARD, rowOf } from './neighbors.js';
import type { Carving } from './carving.js';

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
export function kruskal(carving: Carving): void {
  const graph = graphOf(carving);
  const walls = shuffle(carving.random, innerWalls(graph));
  const sets = new Int32Array(carving.cells.length);
  openBatch(graph, walls.subarray(0, graph.size), sets);
  for (let first = graph.size, more = Math.ceil(first / 4); first < walls.length; more *= 2) {
    openBatch(graph, stillParting(graph, walls.subarray(first, (first += more)), sets), sets);
  }
}

function openBatch(graph: Graph, walls: Int32Array, sets: DisjointSets): void {
  for (let at = 0; at < walls.length; at++) {
    const cell = cellOfSide(walls[at]);
    const slot = slotOfSide(walls[at]);
    if (unite(sets, cell, beyond(graph, cell, slot))) carve(graph, cell, slot);
  }
}

/** Most later walls part nothing. Dropped with no branch, their reads from memory overlap. */
function stillParting(graph: Graph, walls: Int32Array, sets: DisjointSets): Int32Array {
  flatten(sets);
  let kept = 0;
  for (let at = 0; at < walls.length; at++) {
    const cell = cellOfSide(walls[at]);
    const other = beyond(graph, cell, slotOfSide(walls[at]));
    walls[kept] = walls[at];
    kept += differ(cell + sets[cell], other + sets[other]);
  }
  return walls.subarray(0, kept);
}

/** A `sideId` for each wall between two cells, from the lower-numbered one. */
function innerWalls({ nodes, links, size, slots }: Graph): Int32Array {
  const walls = new Int32Array((size * slots) / 2);
  let count = 0;
  for (let cell = 0; cell < nodes.length; cell++) {
    for (let left = nodes[cell] & links[rowOf(nodes[cell]) + ONWARD]; left; left &= left - 1) {
      walls[count++] = sideId(cell, firstSlot(left));
    }
  }
  return walls.subarray(0, count);
}
