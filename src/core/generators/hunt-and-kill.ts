import { firstSlot } from '../board.js';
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
  for (let cell = randomCell(graph); ;) {
    prey[cell] = 0;
    for (let reached = visit(graph, cell); reached; reached &= reached - 1) {
      const other = beyond(graph, cell, firstSlot(reached));
      prey[other] = 1;
      earliest = Math.min(earliest, other);
    }
    const choices = unvisitedSlots(graph, cell);
    if (choices) {
      cell = carve(graph, cell, pickSlot(carving.random, choices));
    } else {
      cell = earliest = prey.indexOf(1, earliest);
      if (cell < 0) return;
      carve(graph, cell, pickSlot(carving.random, visitedSlots(graph, cell)));
    }
  }
}
