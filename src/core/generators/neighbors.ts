import type { Lattice } from '../shapes/lattice.js';

/**
 * Which cells touch, as plain numbers. Nearly all cells of a line lie alike among their neighbours,
 * so they share a row of eight links, one for each slot.
 */
export interface Neighbors {
  /**
   * One word a cell, so that one read finds all about it. Its lowest byte is the slots that lead to
   * a cell, and its upper half is its row. The largest lattice has about 25,000 rows.
   */
  readonly nodes: Int32Array;
  /** What a slot adds to the cell's number, above a byte that is the slot back, as a bit. 0 where nothing lies beyond. */
  readonly links: Int32Array;
}

/** Where a node's links begin. */
export const rowOf = (node: number): number => (node >> 16) << 3;

export function neighborRows({ count, rows, slots, indexOf, neighbor }: Lattice): Neighbors {
  const nodes = new Int32Array(count);
  const samples: number[] = [];
  const offsets: number[] = [];
  const pairs: Record<string, Int32Array> = {};
  const addRow = (cell: number): void => {
    nodes[cell] = (samples.push(cell) - 1) << 16;
    for (let slot = 0; slot < 8; slot++) {
      const other = slot < slots ? neighbor(cell, slot) : -1;
      offsets.push(other < 0 ? 0 : other - cell);
      if (other >= 0) nodes[cell] |= 1 << slot;
    }
  };
  for (let y = 0, cell = 0; y < rows; y++) {
    const end = y + 1 < rows ? indexOf(0, y + 1) : count;
    for (const sampled = Math.min(end - 1, cell + 4); cell < sampled;) addRow(cell++);
    // Between its ends a line repeats every two cells, unless it lies where a circle's rings double.
    const repeats = offsets.slice(-8).every((offset, slot) => offset === offsets.at(slot - 24));
    if (repeats && cell < end - 1) {
      // Lines that are alike share their rows too, which then stay in the processor's cache.
      const pair = (pairs[String(offsets.slice(-16))] ??= nodes.slice(cell - 2, cell));
      cell = fillWith(pair, nodes, cell, end - 1);
    }
    while (cell < end) addRow(cell++);
  }
  const links = new Int32Array(offsets.length);
  for (let entry = 0; entry < offsets.length; entry++) {
    const offset = offsets[entry];
    const row = rowOf(nodes[samples[entry >> 3] + offset]);
    if (offset) links[entry] = (offset << 8) | (1 << (offsets.indexOf(-offset, row) - row));
  }
  return { nodes, links };
}

function fillWith(pair: Int32Array, nodes: Int32Array, from: number, to: number): number {
  const line = nodes.subarray(from - 2, to);
  line.set(pair);
  for (let done = 2; done < line.length; done *= 2) line.copyWithin(done, 0, done);
  return to;
}
