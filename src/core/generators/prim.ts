import { below } from '../random.js';
import {
  beyond,
  carve,
  graphOf,
  pickSlot,
  randomCell,
  unvisitedSlots,
  visit,
  visitedSlots,
} from './graph.js';
import type { Carving } from './carving.js';

/** Grows outwards from one cell, each time joining a random cell of its frontier. */
export function prim(carving: Carving): void {
  const graph = graphOf(carving);
  const frontier = new Int32Array(graph.size);
  let size = 0;
  let cell = randomCell(graph);
  for (;;) {
    for (let slot = 0; slot < graph.slots; slot++) {
      if (!(unvisitedSlots(graph, cell) & (1 << slot))) continue;
      const other = beyond(graph, cell, slot);
      // One that touches the maze elsewhere is in the frontier already.
      if (!visitedSlots(graph, other)) frontier[size++] = other;
    }
    visit(graph, cell);
    if (!size) return;
    const picked = below(carving.random, size);
    cell = frontier[picked];
    frontier[picked] = frontier[--size];
    carve(graph, cell, pickSlot(carving.random, visitedSlots(graph, cell)));
  }
}
