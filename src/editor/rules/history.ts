import type { Maze } from '../../core/grid.js';
import { rulesAndPiecesKey } from '../../core/play/engine.js';

const MOST_STEPS = 200;

export interface History {
  readonly past: readonly Maze[];
  readonly present: Maze;
  readonly future: readonly Maze[];
}

export type Travel = 'undo' | 'redo';

export function isSameMaze(a: Maze, b: Maze): boolean {
  const allButWalls = ({ lattice, solid, start, goals, items = [], doors = [] }: Maze): string =>
    [
      [lattice.shape, lattice.cols, lattice.rows, !!solid, start],
      goals,
      items.map(({ cell, door }) => [cell, door]),
      doors,
    ].join(' ');
  return (
    a === b ||
    (allButWalls(a) === allButWalls(b) &&
      a.cells.every((byte, cell) => byte === b.cells[cell]) &&
      rulesAndPiecesKey(a) === rulesAndPiecesKey(b))
  );
}

export const destinationOf = ({ past, future }: History, travel: Travel): Maze | undefined =>
  (travel === 'undo' ? past : future).at(-1);

/** The history once it has come to a maze: by Undo or Redo if `asked`, and otherwise by an edit. */
export function historyAt(history: History | undefined, shown: Maze, asked?: Travel): History {
  if (!history) return { past: [], present: shown, future: [] };
  if (isSameMaze(history.present, shown)) return history;
  const { past, present, future } = history;
  const destination = asked && destinationOf(history, asked);
  if (!destination || !isSameMaze(destination, shown))
    return { past: [...past, present].slice(-MOST_STEPS), present: shown, future: [] };
  return asked === 'undo'
    ? { past: past.slice(0, -1), present: shown, future: [...future, present] }
    : { past: [...past, present], present: shown, future: future.slice(0, -1) };
}
