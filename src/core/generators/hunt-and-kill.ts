import { firstSlot } from '../board.js';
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

/** Walks until stuck, then hunts, row by row, for the first unvisited cell beside the maze. */
export function huntAndKill(site: Site): void {
  const graph = graphOf(site);
  const prey = new Uint8Array(graph.marks.length);
  // No prey lies before this cell, so a hunt need not scan from the top.
  let earliest = 0;
  for (let cell = visitRandomCell(graph); ;) {
    const choices = slotsMarked(graph, cell, UNVISITED);
    prey[cell] = 0;
    for (let fresh = choices; fresh; fresh &= fresh - 1) {
      const other = beyond(graph, cell, firstSlot(fresh));
      prey[other] = 1;
      earliest = Math.min(earliest, other);
    }
    if (choices) {
      cell = carve(graph, cell, pickSlot(site.random, choices));
    } else {
      cell = earliest = prey.indexOf(1, earliest);
      if (cell < 0) return;
      carve(graph, cell, pickSlot(site.random, slotsMarked(graph, cell, VISITED)));
    }
  }
}
