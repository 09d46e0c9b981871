import { sideId } from '../board.js';
import { beyond, carve, graphOf, randomCell, randomWalk } from './graph.js';
import { VISIT, type Carving } from './carving.js';

/** Adds random walks with their loops erased. Every possible maze is equally likely. */
export function wilson(carving: Carving): void {
  const graph = graphOf(carving);
  const { cells } = carving;
  const nextSlot = randomWalk(graph, (bits) => 60 * bits);
  // Keeping only the latest way out of each cell is what erases the loops.
  const waysOut = new Uint8Array(cells.length);
  const root = randomCell(graph);
  for (let first = 0; first < cells.length; first++) {
    let end = first;
    // A cell with a passage is in the maze, and so is the root.
    while (!cells[end] && end !== root) {
      carving.record?.push(sideId(end, VISIT));
      waysOut[end] = nextSlot(end);
      end = beyond(graph, end, waysOut[end]);
    }
    let cell = first;
    while (cell !== end) cell = carve(graph, cell, waysOut[cell]);
  }
}
