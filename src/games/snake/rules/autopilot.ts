import { forEachInnerSide, isOpen, sideId } from '../../../core/board.js';
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction.js';
import { openUntilConnected } from '../../../core/generators/kruskal.js';
import { shuffle, type Random } from '../../../core/random.js';
import type { Lattice } from '../../../core/shapes/lattice.js';
import { square } from '../../../core/shapes/square.js';

/**
 * Numbers the cells along a cycle through all of them: the outline, clockwise, of a maze of half
 * the size. That maze has a straight corridor under the snake's first cells, with no opening
 * above, so the snake starts on the cycle and facing along it.
 */
export function cycleThrough(
  lattice: Lattice,
  body: readonly number[],
  random: Random,
): Int32Array {
  const half = {
    lattice: square(lattice.cols / 2, lattice.rows / 2),
    cells: new Uint8Array(lattice.count / 4),
  };
  const blockOf = (cell: number): number => {
    const { x, y } = lattice.cellAt(cell);
    return half.lattice.indexOf(x >> 1, y >> 1);
  };
  const under = body.map(blockOf);
  const forced: number[] = [];
  const walls: number[] = [];
  forEachInnerSide(half, (block, slot, other) => {
    if (!under.includes(other) || (slot === RIGHT && !under.includes(block)))
      walls.push(sideId(block, slot));
    else if (slot === RIGHT) forced.push(sideId(block, slot));
  });
  openUntilConnected(half, [...forced, ...shuffle(random, walls)]);

  const order = new Int32Array(lattice.count);
  for (let place = 0, cell = 0; place < lattice.count; place++) {
    order[cell] = place;
    const { x, y } = lattice.cellAt(cell);
    // Each corner of a block leaves it by one side if that is open, and else goes on round the block.
    const out = y & 1 ? (x & 1 ? DOWN : LEFT) : x & 1 ? RIGHT : UP;
    cell = lattice.neighbor(cell, isOpen(half, blockOf(cell), out) ? out : (out + 1) % 4);
  }
  return order;
}

/**
 * The way to go. The body always lies in cycle order from tail to head, so all cells from the head
 * on to the tail are free, and a short cut among them is safe. None passes food, so each step
 * brings a meal nearer.
 */
export function steerAlong(
  lattice: Lattice,
  order: Int32Array,
  head: number,
  tail: number,
  length: number,
  food: readonly number[],
): number {
  const { count } = lattice;
  const ahead = (cell: number): number => (order[cell] - order[head] + count) % count;
  // On a crowded board, the gaps that short cuts leave cost more laps than they save.
  const limit = 2 * length > count ? 1 : Math.max(1, Math.min(ahead(tail) - 1, ...food.map(ahead)));
  const gains = [UP, RIGHT, DOWN, LEFT].map((slot) => {
    const cell = lattice.neighbor(head, slot);
    return cell < 0 || ahead(cell) > limit ? 0 : ahead(cell);
  });
  return gains.indexOf(Math.max(...gains));
}
