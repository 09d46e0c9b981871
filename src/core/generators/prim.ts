import { firstSlot } from '../board.js';
import { below } from '../random.js';
import { beyond, carve, graphOf, pickSlot, randomCell, visit, visitedSlots } from './graph.js';
import type { Site } from './site.js';

/** Grows outwards from one cell, each time joining a random cell of its frontier. */
export function prim(site: Site): void {
  const graph = graphOf(site);
  const frontier = new Int32Array(graph.size);
  for (let cell = randomCell(graph), size = 0; ;) {
    for (let reached = visit(graph, cell); reached; reached &= reached - 1) {
      frontier[size++] = beyond(graph, cell, firstSlot(reached));
    }
    if (!size) return;
    const picked = below(site.random, size);
    cell = frontier[picked];
    frontier[picked] = frontier[--size];
    carve(graph, cell, pickSlot(site.random, visitedSlots(graph, cell)));
  }
}
