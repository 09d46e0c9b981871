import { below, draw } from '../random.js';
import { carve, graphOf, pickSlot, randomCell, unvisitedSlots, visit } from './graph.js';
import type { Carving } from './carving.js';

/** Grows from the newest cell half of the time, and otherwise from a random one. */
export function growingTree(carving: Carving): void {
  const graph = graphOf(carving);
  const { size, random } = graph;
  // Two lists of the same cells, since dropping one from the middle would upset their order of age.
  const byAge = new Int32Array(size);
  const anyOrder = new Int32Array(size);
  let newest = -1;
  let listed = 0;
  let cell = randomCell(graph);
  for (let left = size - 1; left > 0; left--) {
    visit(graph, cell);
    byAge[++newest] = cell;
    anyOrder[listed++] = cell;
    if (draw(random) & 1) {
      for (;;) {
        const picked = below(random, listed);
        cell = anyOrder[picked];
        if (unvisitedSlots(graph, cell)) break;
        anyOrder[picked] = anyOrder[--listed];
      }
    } else {
      while (!unvisitedSlots(graph, cell)) cell = byAge[--newest];
    }
    cell = carve(graph, cell, pickSlot(random, unvisitedSlots(graph, cell)));
  }
}
