import { cellThrough, isOpen, type Board } from '../board.js';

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
  const { cells, lattice } = board;
  const parents = new Int32Array(cells.length);
  const depths = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  for (const source of new Set(sources)) {
    queue[queued++] = source;
    parents[source] = source;
    depths[source] = 1;
  }
  for (let at = 0; at < queued && queue[at] !== target; at++) {
    const cell = queue[at];
    for (let slot = 0; slot < lattice.slots; slot++) {
      if (!isOpen(board, cell, slot)) continue;
      const other = cellThrough(board, cell, slot);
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
  path[0] = cell;
  for (let at = 1; at < path.length; at++) path[at] = parents[path[at - 1]];
  return path;
}
