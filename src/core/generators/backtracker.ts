import { below } from '../random.js';
import { carve, graphOf, pickSlot, slotsMarked, UNVISITED, visitRandomCell } from './graph.js';
import type { Site } from './site.js';

/** Depth-first: walks to unvisited cells, and when stuck backs up to the latest fork. */
export function backtracker(site: Site): void {
  if (site.plain && !site.record) return backtrackSquare(site);
  const graph = graphOf(site);
  const forks = new Int32Array(graph.size);
  for (let cell = visitRandomCell(graph), depth = 0; depth >= 0;) {
    const choices = slotsMarked(graph, cell, UNVISITED);
    if (choices & (choices - 1)) forks[depth++] = cell;
    cell = choices ? carve(graph, cell, pickSlot(site.random, choices)) : forks[--depth];
  }
}

/**
 * The same maze from the same draws, with no neighbour table. Until a cell is visited, its upper
 * four bits say in which directions a walk may enter it. A spare row above and below, which nothing
 * may enter, takes the place of bounds checks.
 */
function backtrackSquare({ lattice: { cols, count }, cells, random }: Site): void {
  const padded = new Uint8Array(count + 2 * cols).fill(0xf0, cols, cols + count);
  for (let first = cols; first <= count; first += cols) {
    padded[first] &= ~0x20;
    padded[first + cols - 1] &= ~0x80;
  }
  const offsets = Int32Array.of(-cols, 1, cols, -1);
  const forks = new Int32Array(count);
  let cell = cols + below(random, count);
  padded[cell] = 0;
  for (let left = count - 1, depth = 0; left > 0;) {
    const choices =
      ((padded[cell - cols] & 0x10) |
        (padded[cell + 1] & 0x20) |
        (padded[cell + cols] & 0x40) |
        (padded[cell - 1] & 0x80)) >>
      4;
    if (choices) {
      const slot = pickSlot(random, choices);
      // Always written, and kept only at a fork: a branch here would be mispredicted half the time.
      forks[depth] = cell;
      depth += -(choices & (choices - 1)) >>> 31;
      padded[cell] |= 1 << slot;
      cell += offsets[slot];
      padded[cell] = 1 << (slot ^ 2);
      left--;
    } else {
      cell = forks[--depth];
    }
  }
  cells.set(padded.subarray(cols, cols + count));
}
