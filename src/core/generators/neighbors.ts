import type { Lattice } from '../shapes/lattice.js';

/**
 * Which cells touch, as plain numbers. Nearly all cells of a line lie alike among their neighbours,
 * so they share a row of eight entries, one for each slot.
 */
export interface Neighbors {
  /** The row of each cell. The largest lattice has about 25,000 rows. */
  readonly rowOf: Uint16Array;
  /** What a slot adds to the cell's number; 0 where nothing lies beyond it. */
  readonly offsets: Int32Array;
  /** The slot that leads back. */
  readonly backSlots: Uint8Array;
}

export function neighborRows({ count, rows, slots, indexOf, neighbor }: Lattice): Neighbors {
  const rowOf = new Uint16Array(count);
  const samples: number[] = [];
  const offsets: number[] = [];
  const addRow = (cell: number): void => {
    rowOf[cell] = samples.push(cell) - 1;
    for (let slot = 0; slot < 8; slot++) {
      const other = slot < slots ? neighbor(cell, slot) : -1;
      offsets.push(other < 0 ? 0 : other - cell);
    }
  };
  for (let y = 0, cell = 0; y < rows; y++) {
    const end = y + 1 < rows ? indexOf(0, y + 1) : count;
    for (const sampled = Math.min(end - 1, cell + 4); cell < sampled;) addRow(cell++);
    // Between its ends a line repeats every two cells, unless it lies where a circle's rings double.
    const repeats = offsets.slice(-8).every((offset, slot) => offset === offsets.at(slot - 24));
    if (repeats) cell = repeatPairs(rowOf, cell, end - 1);
    while (cell < end) addRow(cell++);
  }
  const backSlots = new Uint8Array(offsets.length);
  for (let entry = 0; entry < offsets.length; entry++) {
    const offset = offsets[entry];
    const row = rowOf[samples[entry >> 3] + offset] * 8;
    if (offset) backSlots[entry] = offsets.indexOf(-offset, row) - row;
  }
  return { rowOf, offsets: new Int32Array(offsets), backSlots };
}

function repeatPairs(rowOf: Uint16Array, cell: number, end: number): number {
  for (; cell < end; cell++) rowOf[cell] = rowOf[cell - 2];
  return cell;
}
