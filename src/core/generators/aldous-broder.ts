import { sideId } from '../board.js';
import { beyond, carve, graphOf, randomCell, randomWalk } from './graph.js';
import { VISIT, type Carving } from './carving.js';

/** Walks at random, carving into each cell on its first visit. Every possible maze is equally likely. */
export function aldousBroder(carving: Carving): void {
  const graph = graphOf(carving);
  const { cells, record } = carving;
  const nextSlot = randomWalk(graph, (bits) => 5 * bits * bits);
  let cell = randomCell(graph);
  let left = graph.size - 1;
  while (left > 0) {
    const slot = nextSlot(cell);
    const next = beyond(graph, cell, slot);
    if (!cells[next]) {
      carve(graph, cell, slot);
      left--;
    } else {
      record?.push(sideId(next, VISIT));
    }
    cell = next;
  }
}
