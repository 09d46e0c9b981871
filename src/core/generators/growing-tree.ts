import { below, draw } from '../random.js';
import { carve, graphOf, pickSlot, slotsMarked, UNVISITED, visitRandomCell } from './graph.js';
import type { Site } from './site.js';

/** Grows from the newest cell half of the time, and otherwise from a random one. */
export function growingTree(site: Site): void {
  const graph = graphOf(site);
  // Two lists of the same cells, since dropping one from the middle would upset their order of age.
  const lists = [new Int32Array(graph.size), new Int32Array(graph.size)];
  const sizes = [0, 0];
  let cell = visitRandomCell(graph);
  for (let left = graph.size - 1; left > 0; left--) {
    lists[0][sizes[0]++] = lists[1][sizes[1]++] = cell;
    const atRandom = draw(site.random) & 1;
    const list = lists[atRandom];
    let choices = 0;
    while (!choices) {
      const picked = atRandom ? below(site.random, sizes[1]) : sizes[0] - 1;
      cell = list[picked];
      choices = slotsMarked(graph, cell, UNVISITED);
      if (!choices) list[picked] = list[--sizes[atRandom]];
    }
    cell = carve(graph, cell, pickSlot(site.random, choices));
  }
}
