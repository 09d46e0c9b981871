import { slotToward, type Lattice } from '../shapes/lattice.js';

/**
 * Which cells touch, as plain numbers. Nearly all cells lie alike among their neighbours, so they
 * share a row of eight entries: a link for each slot, and `ONWARD`.
 */
export interface Neighbors {
  /**
   * One word a cell, so that one read finds all about it. Its lowest byte is the slots that lead to
   * a cell, and its upper half is its row.
   */
  readonly nodes: Int32Array;
  /** What a slot adds to the cell's number, above a byte that is the slot back, as a bit. 0 where nothing lies beyond. */
  readonly links: Int32Array;
}

/** The entry of a row that holds the slots, as bits, that lead to higher-numbered cells. */
export const ONWARD = 7;
/** As many as a node can name. The largest circle, which has the most, needs under 20,000. */
const MOST_ROWS = 1 << 15;

/** Where a node's links begin. */
export const rowOf = (node: number): number => (node >> 16) << 3;

export function neighborRows(lattice: Lattice): Neighbors {
  const { count, rows, slots, indexOf, neighbor } = lattice;
  const nodes = new Int32Array(count);
  const links = new Int32Array(8 * Math.min(count, MOST_ROWS));
  let used = 0;
  const offsetOf = (cell: number, slot: number): number => {
    const other = neighbor(cell, slot);
    return other < 0 ? 0 : other - cell;
  };
  const linkOf = (cell: number, offset: number): number =>
    offset && (offset << 8) | (1 << slotToward(lattice, cell + offset, cell));
  const alike = (a: number, b: number): boolean => {
    let slot = 0;
    while (slot < slots && offsetOf(a, slot) === offsetOf(b, slot)) slot++;
    return slot === slots;
  };
  const addRow = (cell: number, inner: boolean): void => {
    nodes[cell] = used++ << 16;
    for (let slot = 0, at = rowOf(nodes[cell]); slot < slots; slot++, at++) {
      links[at] = inner ? 2 * links[at - 16] - links[at - 32] : linkOf(cell, offsetOf(cell, slot));
      if (links[at]) nodes[cell] |= 1 << slot;
      if (links[at] > 0) links[at | ONWARD] |= 1 << slot;
    }
  };
  for (let y = 0; y < rows; y++) {
    const first = indexOf(0, y);
    const end = y + 1 < rows ? indexOf(0, y + 1) : count;
    const earlier = indexOf(0, y - 2);
    // Most lines repeat the last but one, and their first two cells tell which do.
    if (y > 1 && alike(first, earlier) && alike(first + 1, earlier + 1)) {
      nodes.copyWithin(first, earlier, earlier + end - first);
    } else {
      // Between its ends a line repeats every two cells or, where a circle's rings double, changes evenly.
      for (let cell = first, repeats = alike(first + 1, first + 3); cell < end; cell++) {
        const inner = cell > first + 4 && cell < end - 1;
        if (inner && repeats) nodes[cell] = nodes[cell - 2];
        else addRow(cell, inner);
      }
    }
  }
  return { nodes, links };
}
