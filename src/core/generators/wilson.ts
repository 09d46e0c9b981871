import { sideId } from '../board.js';
import {
  beyond,
  carve,
  graphOf,
  randomWalk,
  UNVISITED,
  VISITED,
  visitRandomCell,
} from './graph.js';
import { VISIT, type Site } from './site.js';

/** Adds random walks with their loops erased. Every possible maze is equally likely. */
export function wilson(site: Site): void {
  const graph = graphOf(site);
  const { marks } = graph;
  const nextSlot = randomWalk(graph, (bits) => 60 * bits);
  // Keeping only the latest way out of each cell is what erases the loops.
  const waysOut = new Uint8Array(marks.length);
  visitRandomCell(graph);
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNVISITED) continue;
    let end = first;
    while (marks[end] !== VISITED) {
      site.record?.push(sideId(end, VISIT));
      waysOut[end] = nextSlot(end);
      end = beyond(graph, end, waysOut[end]);
    }
    for (let cell = first; cell !== end;) cell = carve(graph, cell, waysOut[cell]);
  }
}
