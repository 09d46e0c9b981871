'use client';
import { useEffect, useMemo, useState } from 'react';
import { MISSING } from '../core/board.js';
import { createGrid, mazeOf, type Maze } from '../core/grid.js';
import { workingCopy } from '../core/solvers/guide.js';
import type { MazeGrid } from '../core/types.js';
import { callHost } from '../shell/listeners.js';
import {
  afterAsking,
  afterGivingUp,
  afterSeeing,
  shownHistory,
  workingHistory,
  type Exchange,
} from './rules/answers.js';
import { destinationOf, isSameMaze, type Travel } from './rules/history.js';

/** A host that has been silent for this long has refused the edits that it has not answered. */
const LONGEST_ANSWER_MS = 3000;

export interface Edits {
  /** What the next edit builds on. */
  readonly maze: Maze;
  /** The same, but for the time that a host takes over its very first answer. */
  readonly shown: Maze;
  canTravel(travel: Travel): boolean;
  /** Where Undo or Redo leads, if anywhere. */
  destination(travel: Travel): Maze | undefined;
  change(next: Maze, travel?: Travel): void;
}

/**
 * Only copies are handed out to be solved, so that the history's own mazes keep no searches.
 * One stays while the host passes equal grids, so that a parent's render disturbs no drag.
 */
const useCopy = (maze: Maze | undefined): Maze | undefined =>
  useMemo(() => maze && workingCopy(maze), [maze]);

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
  const [stored, setExchange] = useState<Exchange>();
  const held = isControlled ? given : (own ?? given);
  const exchange = held && afterSeeing(stored, held);
  const [working, onShow] = exchange ? [workingHistory(exchange), shownHistory(exchange)] : [];
  const maze = useCopy(working?.present);
  const behind = useCopy(onShow === working ? undefined : onShow?.present);
  const awaited = exchange?.awaited;
  useEffect(() => {
    if (!awaited?.length) return;
    const timer = setTimeout(() => setExchange((last) => afterGivingUp(last!)), LONGEST_ANSWER_MS);
    return () => clearTimeout(timer);
  }, [awaited]);
  if (!working || !onShow || !maze) return;
  if (exchange !== stored) setExchange(exchange);

  return {
    maze,
    shown: behind ?? maze,
    canTravel: (travel) => !!destinationOf(onShow, travel),
    destination(travel) {
      const destination = destinationOf(working, travel);
      return destination && workingCopy(destination);
    },
    change(next, travel) {
      if (isSameMaze(next, working.present)) return;
      // With its last block gone, a grid of blocks is an open field.
      const grid = createGrid({ ...next, solid: next.solid && next.cells.includes(MISSING) });
      setExchange((last) => afterAsking(last!, mazeOf(grid), travel));
      setOwn(mazeOf(grid));
      callHost(() => onChange?.({ grid }));
    },
  };
}
