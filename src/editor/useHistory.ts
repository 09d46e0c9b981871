'use client';
import { useMemo, useState } from 'react';
import { MISSING } from '../core/board.js';
import { createGrid, mazeOf, type Maze } from '../core/grid.js';
import { workingCopy } from '../core/solvers/guide.js';
import type { MazeGrid } from '../core/types.js';
import { callHost } from '../shell/listeners.js';
import {
  destinationOf,
  historyAt,
  isSameMaze,
  type History,
  type Travel,
} from './rules/history.js';

export interface Edits {
  readonly maze: Maze;
  /** Where Undo or Redo leads, if anywhere. */
  destination(travel: Travel): Maze | undefined;
  change(next: Maze, travel?: Travel): void;
}

/**
 * The maze on show, and the way back and forth through its changes. `given` is the host's maze if it
 * controls the editor, and otherwise the first one. There is none while the host's grid is refused.
 */
export function useHistory(
  given: Maze | undefined,
  isControlled: boolean,
  onChange?: (event: { grid: MazeGrid }) => void,
): Edits | undefined {
  const [own, setOwn] = useState<Maze>();
  const [asked, setAsked] = useState<Travel>();
  const [stored, setHistory] = useState<History>();
  const shown = isControlled ? given : (own ?? given);
  const history = shown && historyAt(stored, shown, asked);
  // Only copies are handed out to be solved, so that the history's own mazes keep no searches.
  // This one stays while the host passes equal grids, so that a parent's render disturbs no drag.
  const present = history?.present;
  const maze = useMemo(() => present && workingCopy(present), [present]);
  if (!history || !maze) return;
  if (history !== stored) {
    setHistory(history);
    setAsked(undefined);
  }

  return {
    maze,
    destination(travel) {
      const destination = destinationOf(history, travel);
      return destination && workingCopy(destination);
    },
    change(next, travel) {
      if (isSameMaze(next, history.present)) return;
      // With its last block gone, a grid of blocks is an open field.
      const grid = createGrid({ ...next, solid: next.solid && next.cells.includes(MISSING) });
      setAsked(travel);
      setOwn(mazeOf(grid));
      callHost(() => onChange?.({ grid }));
    },
  };
}
