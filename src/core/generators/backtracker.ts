import { below, type Random } from '../random.js';
import {
  carve,
  drawPick,
  graphOf,
  PICKS,
  pickSlot,
  slotsMarked,
  UNVISITED,
  visitRandomCell,
} from './graph.js';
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
function backtrackSquare({ lattice: { cols, count, offsets }, cells, random }: Site): void {
  const padded = new Uint8Array(count + 2 * cols).fill(0xf0, cols, cols + count);
  for (let first = cols; first <= count; first += cols) {
    padded[first] &= ~0x20;
    padded[first + cols - 1] &= ~0x80;
  }
  // Each step waits for the one before, so one look-up gives both its offset and its slot.
  const steps = new Int32Array(60 * 16);
  for (let entry = 0; entry < steps.length; entry++) {
    const slot = PICKS[(entry & 15) * 60 + (entry >> 4)];
    steps[entry] = (offsets![slot] << 2) | slot;
  }
  walk(padded, steps, cols, cols + below(random, count), random);
  cells.set(padded.subarray(cols, cols + count));
}

const choicesAt = (padded: Uint8Array, cell: number, cols: number): number =>
  ((padded[cell - cols] & 0x10) |
    (padded[cell + 1] & 0x20) |
    (padded[cell + cols] & 0x40) |
    (padded[cell - 1] & 0x80)) >>
  4;

/** By itself, so that the engine compiles it for typed arrays and integers alone. */
function walk(
  padded: Uint8Array,
  steps: Int32Array,
  cols: number,
  cell: number,
  random: Random,
): void {
  const forks = new Int32Array(padded.length);
  for (let depth = 0, passages = 0; ;) {
    padded[cell] = passages;
    let choices = choicesAt(padded, cell, cols);
    while (!choices) {
      if (!depth) return;
      cell = forks[--depth];
      passages = padded[cell];
      choices = choicesAt(padded, cell, cols);
    }
    const step = steps[(drawPick(random) << 4) | choices];
    // Always written, and kept only at a fork: a branch here would be mispredicted half the time.
    forks[depth] = cell;
    depth += (0 - (choices & (choices - 1))) >>> 31;
    padded[cell] = passages | (1 << (step & 3));
    cell += step >> 2;
    passages = 1 << ((step & 3) ^ 2);
  }
}
