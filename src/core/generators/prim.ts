import { firstSlot } from '../board.js';
import { below } from '../random.js';
import { beyond, carve, graphOf, pickSlot, randomCell, visit, visitedSlots } from './graph.js';
import type { Carving } from './carving.js';

/** Grows outwards from one cell, each time joining a random cell of its frontier. */
export function prim(carving: Carving): void {
  const graph = graphOf(carving);
  const frontier = new Int32Array(graph.size);
  for (let cell = randomCell(graph), size = 0; ;) {
    for (let reached = visit(graph, cell); reached; reached &= reached - 1) {
      frontier[size++] = beyond(graph, cell, firstSlot(reached));
    }
    if (!size) return;
    const picked = below(carving.random, size);
    cell = frontier[picked];
    frontier[picked] = frontier[--size];
    carve(graph, cell, pickSlot(carving.random, visitedSlots(graph, cell)));
  }
}
