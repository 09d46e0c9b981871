/**
 * The one path between two cells of a perfect maze with four slots to a cell. A hand kept on the
 * wall finds it about twice as fast as a search does: the way that the walk last left each cell is
 * the way that the path leaves it.
 */
export function onlyPath(
  cells: Uint8Array,
  offsets: readonly number[],
  from: number,
  to: number,
): Int32Array {
  const lastExits = new Uint8Array(cells.length);
  let slot = 0;
  for (let cell = from; cell !== to; cell += offsets[slot]) {
    // Turn left, and then right until the way is open.
    slot = (slot + 3) % 4;
    while (!(cells[cell] & (1 << slot))) slot = (slot + 1) % 4;
    lastExits[cell] = slot;
  }
  const path = new Int32Array(cells.length);
  let length = 0;
  for (let cell = from; cell !== to; cell += offsets[lastExits[cell]]) path[length++] = cell;
  path[length++] = to;
  return path.subarray(0, length);
}
