import { BRIDGE, cellThrough, firstSlot, SLOT_BITS, type Board } from '../board.js';

/** The shortest ways from every reached cell back to the sources of a search. */
export interface SearchTree {
  /** The next cell towards a source; a source's is itself. */
  readonly parents: Int32Array;
  /** Cells on the way to a source, both ends included; 0 for a cell that was not reached. */
  readonly depths: Int32Array;
  /** The cells reached, nearest first. */
  readonly order: Int32Array;
}

/** Breadth-first search. It stops early once it has reached `target`. */
export function searchFrom(board: Board, sources: readonly number[], target = -1): SearchTree {
  const { cells } = board;
  const { offsets, neighbor } = board.lattice;
  const parents = new Int32Array(cells.length);
  const depths = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  for (const source of new Set(sources)) {
    parents[source] = queue[queued++] = source;
    depths[source] = 1;
  }
  for (let at = 0; at < queued && queue[at] !== target; at++) {
    const cell = queue[at];
    for (let open = cells[cell] & SLOT_BITS; open; open &= open - 1) {
      const slot = firstSlot(open);
      // Asking `cellThrough` at every step would cost a plain maze a sixth more.
      let other = offsets ? cell + offsets[slot] : neighbor(cell, slot);
      if (cells[other] & BRIDGE) other = cellThrough(board, cell, slot);
      if (!depths[other]) {
        depths[other] = depths[cell] + 1;
        parents[other] = cell;
        queue[queued++] = other;
      }
    }
  }
  return { parents, depths, order: queue.subarray(0, queued) };
}

/** The cells from `cell` to its nearest source, or null if the search never reached it. */
export function pathToSource(
  { parents, depths }: Omit<SearchTree, 'order'>,
  cell: number,
): Int32Array | null {
  if (!depths[cell]) return null;
  const path = new Int32Array(depths[cell]);
  for (let at = 0; at < path.length; at++, cell = parents[cell]) path[at] = cell;
  return path;
}
