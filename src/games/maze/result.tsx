'use client';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import type { Direction } from '../../core/types.js';
import type { Ending } from '../../shell/parts/screen.js';
import { runLines } from '../../shell/parts/tools.js';
import type { Session } from '../../shell/state/session.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { routeOf, stepsOf, type MazeState } from './rules/state.js';
import type { MazeGame, MazeResult } from './types.js';

/** Nobody reads further. The list of cells holds all of the way. */
const LEGS_TOLD = 300;

function legsOf(route: readonly Direction[]): { direction: Direction; steps: number }[] {
  const legs: { direction: Direction; steps: number }[] = [];
  for (const direction of route) {
    if (legs.at(-1)?.direction === direction) legs.at(-1)!.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return legs;
}

/** The way walked in words, and as cells to copy. */
export function RouteText({
  state,
  labels,
}: {
  state: MazeState;
  labels: MazeLabels;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  const cellsRef = useRef<HTMLTextAreaElement>(null);
  const [legs, cells] = useMemo(
    () =>
      [
        legsOf(routeOf(state)),
        stepsOf(state)
          .map(({ position: { x, y } }) => `(${x}, ${y})`)
          .join(' '),
      ] as const,
    [state],
  );
  function copy(): void {
    // Selected first, so that it can be copied by hand on a page with no clipboard access.
    cellsRef.current!.select();
    navigator.clipboard?.writeText(cells).then(
      () => setCopied(true),
      () => undefined,
    );
  }

  return (
    <>
      <p className="rmk-line rmk-legs">
        {labels.legs(legs.slice(0, LEGS_TOLD))}
        {legs.length > LEGS_TOLD && ' …'}
      </p>
      <div className="rmk-route">
        <textarea
          ref={cellsRef}
          className="rmk-cells"
          aria-label={labels.route}
          dir="ltr"
          rows={1}
          readOnly
          value={cells}
        />
        <button type="button" className="rmk-button" onClick={copy}>
          {copied ? labels.copied : labels.copy}
        </button>
      </div>
    </>
  );
}

/** Two stars take at most this many times the fewest moves. */
const TWO_STARS = 1.5;

/** None for a way that was shown. Undo takes moves off the count, so it rules out the third. */
function starsOf({ moves, optimalMoves }: MazeResult, { shown, undone }: MazeState): number {
  if (shown) return 0;
  return moves <= optimalMoves && !undone ? 3 : moves <= TWO_STARS * optimalMoves ? 2 : 1;
}

export function endingOf(
  result: MazeResult,
  { state, setup, best }: Session<MazeTypes>,
  game: MazeGame,
  labels: MazeLabels,
): Ending {
  const { moves, optimalMoves, cause } = result;
  // The host's own rules may call for a longer way than the maze's.
  const { canWin, canMove } = internalsOf<MazeTypes>(game).options;
  const knowsFewest = !canWin && !canMove;
  const shared = {
    // A new game would go back to the first level.
    replays: result.level > 1,
    review: { label: labels.route, content: <RouteText state={state} labels={labels} /> },
  };
  if (cause)
    return {
      ...shared,
      title: cause === 'time' ? labels.timeUp : labels.lost,
      figure: labels.moves(moves),
      lines: [labels.timeTaken(result.elapsedMs)],
    };
  return {
    ...shared,
    title: labels.won,
    figure: knowsFewest ? labels.movesOfFewest(moves, optimalMoves) : labels.moves(moves),
    stars: knowsFewest ? starsOf(result, state) : 0,
    lines: runLines(result, best, (bestMoves) => bestMoves >= optimalMoves, labels),
    choices: setup.levels ? [[labels.nextLevel, game.nextLevel]] : [],
  };
}
