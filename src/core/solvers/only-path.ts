/**
 * The one path between two cells of a perfect maze with four slots to a cell. A hand kept on the wall
 * finds it with no queue, no marks to test and no branch to mispredict: the way that the walk last
 * left each cell is the way that the path leaves it. Two walks, one from each end, take no longer
 * than one, since the processor overlaps them, and the first to arrive is enough.
 */
export function onlyPath(
  cells: Uint8Array,
  offsets: readonly number[],
  from: number,
  to: number,
): Int32Array {
  // By a cell's passages and the slot last taken: the next offset, and in its two low bits the next slot.
  const turns = new Int32Array(64);
  for (let entry = 4; entry < 64; entry++) {
    let slot = (entry + 3) & 3;
    while (!((entry >> 2) & (1 << slot))) slot = (slot + 1) & 3;
    turns[entry] = (offsets[slot] << 2) | slot;
  }
  const exits = [new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const forwards = race(cells, turns, exits[0], exits[1], from, to);
  const path = new Int32Array(cells.length);
  const length = forwards
    ? trace(path, exits[0], offsets, from, to)
    : trace(path, exits[1], offsets, to, from);
  return forwards ? path.subarray(0, length) : path.subarray(0, length).reverse();
}

function race(
  cells: Uint8Array,
  turns: Int32Array,
  exitsA: Uint8Array,
  exitsB: Uint8Array,
  from: number,
  to: number,
): boolean {
  for (let a = from, b = to, turnA = 0, turnB = 0; a !== to;) {
    if (b === from) return false;
    turnA = turns[(cells[a] << 2) | (turnA & 3)];
    turnB = turns[(cells[b] << 2) | (turnB & 3)];
    exitsA[a] = turnA;
    exitsB[b] = turnB;
    a = (a + (turnA >> 2)) | 0;
    b = (b + (turnB >> 2)) | 0;
  }
  return true;
}

function trace(
  path: Int32Array,
  exits: Uint8Array,
  offsets: readonly number[],
  cell: number,
  end: number,
): number {
  let length = 0;
  while ((path[length++] = cell) !== end) cell += offsets[exits[cell] & 3];
  return length;
}
