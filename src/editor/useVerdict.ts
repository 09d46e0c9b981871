'use client';
import { useMemo, useState } from 'react';
import { exists } from '../core/board.js';
import { MazeError, orRefusal } from '../core/error.js';
import type { Maze } from '../core/grid.js';
import { engineOf, type Played, type Review } from '../core/play/engine.js';
import { guideOf } from '../core/solvers/guide.js';
import { walkerAtStart } from '../core/walk.js';
import { useBeforePaint } from '../shell/hooks.js';
import { cutOffCells } from './rules/reach.js';

/** How long a search under rules runs before the page has its turn. */
const SLICE_MS = 6;
/** With items, counting the moves takes many searches. On a larger board it waits for the end of a drag. */
const MOST_CELLS_SOLVED_IN_A_DRAG = 1600;

/** What is known of how a maze plays. */
export interface Verdict extends Partial<Omit<Review, 'entered'>> {
  /** The maze that `moves` is about. */
  readonly maze: Maze;
  /** The fewest that win; -1 if none do, and nothing while that is unknown. */
  readonly moves?: number;
  /** 1 for each cell that exists and cannot be reached. */
  readonly cutOff?: Uint8Array;
  readonly isChecking?: boolean;
  /** How a rule has failed. */
  readonly fault?: string;
}

/** The guide keeps its searches, so asking again is immediate. */
export const plainVerdict = (maze: Maze, solved = maze): Verdict => ({
  maze: solved,
  moves: guideOf(solved).movesLeft(walkerAtStart(solved)),
  cutOff: cutOffCells(maze),
});

function verdictOf(maze: Maze, { entered, ...review }: Review): Verdict {
  const moves = review.answer?.length ?? (review.gaveUp ? undefined : -1);
  const cutOff = entered?.map((isIn, cell) => (exists(maze, cell) && !isIn ? 1 : 0));
  return { ...review, maze, moves, cutOff };
}

/** Searches in slices, of which the first comes at once and is enough for most mazes. Returns the way to stop. */
function judge(maze: Maze, report: (verdict: Verdict) => void): () => void {
  const review = engineOf(maze).review(maze);
  let timer: ReturnType<typeof setTimeout>;
  function slice(): void {
    const end = performance.now() + SLICE_MS;
    do {
      const step = orRefusal(() => review.next());
      if (step instanceof MazeError) return report({ maze, fault: step.message });
      if (step.value) report({ ...verdictOf(maze, step.value), isChecking: !step.done });
      if (step.done) return;
    } while (performance.now() < end);
    timer = setTimeout(slice);
  }
  slice();
  return () => clearTimeout(timer);
}

/** How a maze is won under its rules, if it is. Where the verdict cannot tell yet, this searches at once. */
export function answerOf(maze: Maze, verdict: Verdict): readonly Played[] | undefined {
  if (!maze.rules) return;
  if (verdict.maze === maze && (verdict.answer || !verdict.isChecking))
    return verdict.answer ?? undefined;
  const review = engineOf(maze).review(maze);
  for (;;) {
    const step = orRefusal(() => review.next());
    if (step instanceof MazeError) return;
    if (step.value) return step.value.answer ?? undefined;
  }
}

/** The verdict on the maze that is shown. `settled` is that maze without a drag that is under way. */
export function useVerdict(shown: Maze, settled: Maze): Verdict {
  const solved =
    shown.items?.length && shown.cells.length > MOST_CELLS_SOLVED_IN_A_DRAG ? settled : shown;
  const plain = useMemo(
    () => (shown.rules ? undefined : plainVerdict(shown, solved.rules ? shown : solved)),
    [shown, solved],
  );
  const [latest, setLatest] = useState<Verdict>();
  useBeforePaint(() => {
    if (!shown.rules) return setLatest(undefined);
    return judge(shown, (next) =>
      setLatest((last) => (next.isChecking ? { ...next, cutOff: shadeFor(shown, last) } : next)),
    );
  }, [shown]);
  if (plain) return plain;
  if (latest?.maze === shown) return latest;
  return { maze: shown, isChecking: true, cutOff: shadeFor(shown, latest) };
}

/** The last shading stays during a search, so that the board does not flash. */
const shadeFor = (maze: Maze, last?: Verdict): Uint8Array | undefined =>
  last?.maze.lattice === maze.lattice ? last.cutOff : undefined;
