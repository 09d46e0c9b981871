import { below, type Random } from '../random.js';
import { isFork } from './branchless.js';
import {
  carve,
  graphOf,
  pickSlot,
  randomCell,
  slotOfPick,
  unvisitedSlots,
  visit,
} from './graph.js';
import type { Carving } from './carving.js';

/** Depth-first: walks to unvisited cells, and when stuck backs up to the latest fork. */
export function backtracker(carving: Carving): void {
  if (carving.plain && !carving.record) return backtrackSquare(carving);
  const graph = graphOf(carving);
  const forks = new Int32Array(graph.size);
  for (let cell = randomCell(graph), depth = 0; ;) {
    visit(graph, cell);
    let choices;
    while (!(choices = unvisitedSlots(graph, cell))) {
      if (!depth) return;
      cell = forks[--depth];
    }
    forks[depth] = cell;
    depth += isFork(choices);
    cell = carve(graph, cell, pickSlot(carving.random, choices));
  }
}

/**
 * The same maze from the same draws, with no neighbour table. Until a cell is visited, its upper
 * four bits say in which directions a walk may enter it. A spare row above and below, which nothing
 * may enter, takes the place of bounds checks.
 */
function backtrackSquare({ lattice: { cols, count, offsets }, cells, random }: Carving): void {
  const padded = new Uint8Array(count + 2 * cols).fill(0xf0, cols, cols + count);
  for (let first = cols; first <= count; first += cols) {
    padded[first] &= ~0x20;
    padded[first + cols - 1] &= ~0x80;
  }
  // Each step waits for the one before, so one look-up tells all that it does.
  const steps = Int32Array.from({ length: 256 }, (_, entry) => {
    const choices = entry >> 4;
    const slot = slotOfPick(entry & 15, choices);
    return (offsets![slot] << 9) | (isFork(choices) << 8) | (16 << (slot ^ 2)) | (1 << slot);
  });
  walk(padded, steps, cols, cols + below(random, count), random);
  cells.set(padded.subarray(cols, cols + count));
}

const choicesAt = (padded: Uint8Array, cell: number, cols: number): number =>
  (padded[(cell - cols) | 0] & 0x10) |
  (padded[(cell + 1) | 0] & 0x20) |
  ((padded[(cell + cols) | 0] & 0x40) | (padded[(cell - 1) | 0] & 0x80));

/**
 * By itself, and with `| 0` throughout, so that the engine keeps every number in a register. That is
 * also why `draw` is written out here: calling it makes the walk a fifth slower.
 */
function walk(
  padded: Uint8Array,
  steps: Int32Array,
  width: number,
  first: number,
  random: Random,
): void {
  const forks = new Int32Array(padded.length);
  const cols = width | 0;
  let a = random[0];
  let b = random[1];
  let c = random[2];
  let draws = random[3];
  for (let cell = first | 0, depth = 0, passages = 0; ; passages = padded[cell]) {
    for (let choices; (choices = choicesAt(padded, cell, cols));) {
      const bits = (((a + b) | 0) + draws) | 0;
      draws = (draws + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + bits) | 0;
      // The pick of `pickSlot`, modulo 12, which is all that matters among four choices or fewer.
      const step = steps[choices | (Math.imul(Math.imul(bits >>> 8, 5) & 0xffffff, 12) >>> 24)];
      forks[depth] = cell;
      depth = (depth + ((step >> 8) & 1)) | 0;
      padded[cell] = passages | (step & 15);
      cell = (cell + (step >> 9)) | 0;
      passages = (step >> 4) & 15;
    }
    padded[cell] = passages;
    do {
      if (!depth) return;
      depth = (depth - 1) | 0;
      cell = forks[depth];
    } while (!choicesAt(padded, cell, cols));
  }
}
