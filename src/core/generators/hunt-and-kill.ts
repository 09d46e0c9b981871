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

/** Walks until stuck, then hunts, row by row, for the first unvisited cell beside the maze. */
export function huntAndKill(carving: Carving): void {
  const graph = graphOf(carving);
  const prey = new Uint8Array(carving.cells.length);
  // No prey lies before this cell, so a hunt need not scan from the top.
  let earliest = 0;
  let cell = randomCell(graph);
  for (;;) {
    visit(graph, cell);
    prey[cell] = 0;
    const choices = unvisitedSlots(graph, cell);
    for (let slot = 0; slot < graph.slots; slot++) {
      if (!(choices & (1 << slot))) continue;
      const other = beyond(graph, cell, slot);
      prey[other] = 1;
      earliest = Math.min(earliest, other);
    }
    if (choices) {
      cell = carve(graph, cell, pickSlot(carving.random, choices));
    } else {
      cell = prey.indexOf(1, earliest);
      if (cell < 0) return;
      earliest = cell;
      carve(graph, cell, pickSlot(carving.random, visitedSlots(graph, cell)));
    }
  }
}
