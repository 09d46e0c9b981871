'use client';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { directionBetween } from '../../core/board.js';
import type { Maze } from '../../core/grid.js';
import { winningWalk } from '../../core/solvers/guide.js';
import type { Direction } from '../../core/types.js';
import { runEnding } from '../../shell/parts/result.js';
import type { Ending, Notices } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import type { Session } from '../../shell/state/session.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { stepsOf, type MazeState } from './rules/state.js';
import type { MazeGame, MazeResult, MazeViewOptions } from './types.js';

/** Nobody reads further. The list of cells holds all of the way. */
const LEGS_TOLD = 300;

/** A way through a maze. */
export interface Route {
  readonly maze: Maze;
  readonly cells: ArrayLike<number>;
}

/** A route in words: so many steps in each direction. */
export function routeInWords({ maze, cells }: Route, labels: MazeLabels): string {
  const legs: { direction: Direction; steps: number }[] = [];
  for (let at = 1; at < cells.length && legs.length <= LEGS_TOLD; at++) {
    const direction = directionBetween(maze, cells[at - 1], cells[at]);
    if (legs.at(-1)?.direction === direction) legs.at(-1)!.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return labels.legs(legs.slice(0, LEGS_TOLD)) + (legs.length > LEGS_TOLD ? ' …' : '');
}

/** A route in words, and as cells to copy. It is worked out only once it is shown. */
export function RouteText({
  getRoute,
  labels,
}: {
  getRoute: () => Route;
  labels: MazeLabels;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  const cellsRef = useRef<HTMLTextAreaElement>(null);
  const [route] = useState(getRoute);
  const cells = useMemo(
    () =>
      Array.from(route.cells, route.maze.lattice.cellAt)
        .map(({ x, y }) => `(${x}, ${y})`)
        .join(' '),
    [route],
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
      <p className="rmk-line rmk-legs">{routeInWords(route, labels)}</p>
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
  { state, setup, best, records }: Session<MazeTypes>,
  game: MazeGame,
  view: View<MazeViewOptions, MazeLabels>,
): Ending {
  const { labels } = view;
  const { moves, optimalMoves, cause } = result;
  // The host's own rules may call for a longer way than the maze's.
  const { canWin, canMove } = internalsOf<MazeTypes>(game).options;
  const knowsFewest = !canWin && !canMove;
  const getRoute = (): Route => ({
    maze: state.maze,
    cells: stepsOf(state).map(({ cell }) => cell),
  });
  const shared = {
    // A new game would go back to the first level, and whoever ran out of time wants another try.
    replays: result.level > 1 || cause === 'time',
    review: { label: labels.route, content: <RouteText getRoute={getRoute} labels={labels} /> },
  };
  if (cause)
    return {
      ...shared,
      ...runEnding({ ...result, assisted: false }, { best: null, records }, view),
      title: cause === 'time' ? labels.timeUp : labels.lost,
    };
  const ranking = { best: best && best.moves >= optimalMoves ? best : null, records };
  return {
    ...shared,
    ...runEnding(
      result,
      ranking,
      view,
      knowsFewest ? labels.movesOfFewest(moves, optimalMoves) : undefined,
    ),
    title: labels.won,
    stars: knowsFewest ? starsOf(result, state) : 0,
    choices: setup.levels ? [[labels.nextLevel, game.nextLevel]] : [],
  };
}

/** While the solver walks, its route from where it began: in words for the message line, and in full. */
export function useSolversRoute(
  { status, maze, solvingFrom }: MazeState,
  labels: MazeLabels,
): Notices | undefined {
  const from = status === 'solving' ? solvingFrom : undefined;
  const route = useMemo(() => from && { maze, cells: winningWalk(maze, from) ?? [] }, [maze, from]);
  return useMemo(
    () =>
      route && {
        advice: routeInWords(route, labels),
        inFull: {
          label: labels.route,
          content: <RouteText getRoute={() => route} labels={labels} />,
        },
      },
    [route, labels],
  );
}
