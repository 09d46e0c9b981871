import { firstSlot } from '../board.js';
import { below } from '../random.js';
import {
  beyond,
  carve,
  graphOf,
  pickSlot,
  slotsMarked,
  UNVISITED,
  VISITED,
  visitRandomCell,
} from './graph.js';
import type { Site } from './site.js';

const FRONTIER = 4;

/** Grows outwards from one cell, each time joining a random cell of its frontier. */
export function prim(site: Site): void {
  const graph = graphOf(site);
  const frontier = new Int32Array(graph.size);
  for (let cell = visitRandomCell(graph), size = 0; ;) {
    for (let fresh = slotsMarked(graph, cell, UNVISITED); fresh; fresh &= fresh - 1) {
      const other = beyond(graph, cell, firstSlot(fresh));
      graph.marks[other] = FRONTIER;
      frontier[size++] = other;
    }
    if (!size) return;
    const picked = below(site.random, size);
    cell = frontier[picked];
    frontier[picked] = frontier[--size];
    carve(graph, cell, pickSlot(site.random, slotsMarked(graph, cell, VISITED)));
  }
}
