import { below, draw, type Random } from '../random.js';
import type { Carving } from './carving.js';
import {
  carve,
  graphOf,
  pickSlot,
  randomCell,
  slotOfPick,
  unvisitedSlots,
  visit,
} from './graph.js';

/** Whether more than one slot is among some, given as bits. */
const isFork = (choices: number): boolean => (choices & (choices - 1)) !== 0;

/** Depth-first: walks to unvisited cells, and when stuck backs up to the latest fork. */
export function backtracker(carving: Carving): void {
  if (carving.plain && !carving.record) return backtrackSquare(carving);
  const graph = graphOf(carving);
  const forks = new Int32Array(graph.size);
  let depth = 0;
  let cell = randomCell(graph);
  visit(graph, cell);
  for (;;) {
    const choices = unvisitedSlots(graph, cell);
    if (choices) {
      if (isFork(choices)) forks[depth++] = cell;
      cell = carve(graph, cell, pickSlot(carving.random, choices));
      visit(graph, cell);
    } else if (depth > 0) {
      cell = forks[--depth];
    } else {
      return;
    }
  }
}

// Until a cell is visited, its upper four bits say in which directions a walk may enter it.
const ENTER_UP = 0x10;
const ENTER_RIGHT = 0x20;
const ENTER_DOWN = 0x40;
const ENTER_LEFT = 0x80;
const ENTER_ANY = 0xf0;

/** The ways from a cell into unvisited ones, as `ENTER_` bits. */
const choicesAt = (padded: Uint8Array, cell: number, cols: number): number =>
  (padded[cell - cols] & ENTER_UP) |
  (padded[cell + 1] & ENTER_RIGHT) |
  (padded[cell + cols] & ENTER_DOWN) |
  (padded[cell - 1] & ENTER_LEFT);

/**
 * The same maze from the same draws, over twice as fast, since it needs no table of neighbours. A
 * spare row above and below, which nothing may enter, takes the place of bounds checks.
 */
function backtrackSquare({ lattice: { cols, count, offsets }, cells, random }: Carving): void {
  const padded = new Uint8Array(count + 2 * cols).fill(ENTER_ANY, cols, cols + count);
  for (let first = cols; first <= count; first += cols) {
    padded[first] &= ~ENTER_RIGHT;
    padded[first + cols - 1] &= ~ENTER_LEFT;
  }
  walk(padded, stepTable(offsets!), cols, cols + below(random, count), random);
  cells.set(padded.subarray(cols, cols + count));
}

/**
 * All that a step does, by its choices (the upper four bits of the index) and its pick. From the
 * lowest bit: four for the slot out, four for the slot back, one if it leaves a fork, and the offset.
 * Each step waits for the one before, so one look-up is 1.5 times as fast as working these out.
 */
const stepTable = (offsets: readonly number[]): Int32Array =>
  Int32Array.from({ length: 256 }, (_, entry) => {
    const choices = entry >> 4;
    const slot = slotOfPick(entry & 15, choices);
    const fork = isFork(choices) ? 1 : 0;
    return (offsets[slot] << 9) | (fork << 8) | (16 << (slot ^ 2)) | (1 << slot);
  });

function walk(
  padded: Uint8Array,
  steps: Int32Array,
  cols: number,
  first: number,
  random: Random,
): void {
  const forks = new Int32Array(padded.length);
  let depth = 0;
  let cell = first;
  let passages = 0;
  for (;;) {
    let choices = choicesAt(padded, cell, cols);
    while (choices) {
      // The pick of `pickSlot`, modulo 12, which is all that matters among four choices or fewer.
      const pick = Math.imul(Math.imul(draw(random) >>> 8, 5) & 0xffffff, 12) >>> 24;
      const step = steps[choices | pick];
      forks[depth] = cell;
      depth += (step >> 8) & 1;
      padded[cell] = passages | (step & 15);
      passages = (step >> 4) & 15;
      cell += step >> 9;
      choices = choicesAt(padded, cell, cols);
    }
    padded[cell] = passages;
    do {
      if (depth === 0) return;
      cell = forks[--depth];
    } while (!choicesAt(padded, cell, cols));
    passages = padded[cell];
  }
}
