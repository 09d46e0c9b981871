import { slotToward, type Lattice } from '../shapes/lattice.js';

/**
 * Which cells touch, as a table. Most cells lie alike among their neighbours, so they share a
 * pattern. Generating is about twice as fast with this as with asking the lattice about every cell.
 */
export interface Neighbors {
  /** For each cell, where its pattern begins in `offsets` and `slotsBack`. It has an entry for each slot. */
  readonly patterns: Int32Array;
  /** What a slot adds to the cell's number; 0 where nothing lies beyond. */
  readonly offsets: Int32Array;
  /** The neighbour's slot that leads back, as a bit; 0 where nothing lies beyond. */
  readonly slotsBack: Uint8Array;
  /** For each cell, the slots that have a neighbour, as bits. */
  readonly neighborSlots: Uint8Array;
}

export function neighborTable(lattice: Lattice): Neighbors {
  const { count, rows, slots, indexOf, neighbor } = lattice;
  const patterns = new Int32Array(count);
  const neighborSlots = new Uint8Array(count);
  const offsets: number[] = [];
  const slotsBack: number[] = [];

  function addPattern(cell: number): void {
    patterns[cell] = offsets.length;
    for (let slot = 0; slot < slots; slot++) {
      const other = neighbor(cell, slot);
      offsets.push(other < 0 ? 0 : other - cell);
      slotsBack.push(other < 0 ? 0 : 1 << slotToward(lattice, other, cell));
      if (other >= 0) neighborSlots[cell] |= 1 << slot;
    }
  }

  function lieAlike(a: number, b: number): boolean {
    for (let slot = 0; slot < slots; slot++) {
      if (offsets[patterns[a] + slot] !== offsets[patterns[b] + slot]) return false;
    }
    return true;
  }

  for (let y = 0; y < rows; y++) {
    const first = indexOf(0, y);
    const last = (y + 1 < rows ? indexOf(0, y + 1) : count) - 1;
    // Between its ends a row repeats every two cells, unless it lies where a circle's rings double.
    // Its second and fourth cells tell which.
    let repeats = false;
    for (let cell = first; cell <= last; cell++) {
      if (repeats && cell < last) {
        patterns[cell] = patterns[cell - 2];
        neighborSlots[cell] = neighborSlots[cell - 2];
      } else {
        addPattern(cell);
        if (cell === first + 3) repeats = lieAlike(first + 1, cell);
      }
    }
  }
  return {
    patterns,
    neighborSlots,
    offsets: new Int32Array(offsets),
    slotsBack: new Uint8Array(slotsBack),
  };
}
