'use client';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { directionBetween } from '../../core/board.js';
import type { Maze } from '../../core/grid.js';
import { winningTurns, winningWalk } from '../../core/solvers/guide.js';
import type { Direction, Turn } from '../../core/types.js';
import { runEnding } from '../../shell/parts/result.js';
import type { Ending, Notices } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import type { Session } from '../../shell/state/session.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { wordsOf, type MazeLabels } from './labels.js';
import { passedTo, stepsOf, type MazeState, type Step } from './rules/state.js';
import type { MazeGame, MazeResult, MazeViewOptions } from './types.js';

/** Nobody reads further. The list of cells holds all of the way. */
const LEGS_TOLD = 300;

/** A way through a maze: its turns, and every cell that they pass. */
interface Route {
  readonly maze: Maze;
  readonly turns: readonly Turn[];
  readonly cells: ArrayLike<number>;
}

/** A route in words: so many turns in each direction. */
function routeInWords({ turns }: Route, labels: MazeLabels): string {
  const legs: { direction: Turn; steps: number }[] = [];
  for (let at = 0; at < turns.length && legs.length <= LEGS_TOLD; at++) {
    if (legs.at(-1)?.direction === turns[at]) legs.at(-1)!.steps++;
    else legs.push({ direction: turns[at], steps: 1 });
  }
  // The label for legs knows only directions, so waits part them.
  const parts = [];
  let walked: { direction: Direction; steps: number }[] = [];
  for (const { direction, steps } of legs.slice(0, LEGS_TOLD)) {
    if (direction !== 'wait') {
      walked.push({ direction, steps });
      continue;
    }
    if (walked.length) parts.push(labels.legs(walked));
    parts.push(labels.waits(steps));
    walked = [];
  }
  if (walked.length) parts.push(labels.legs(walked));
  return parts.join(', ') + (legs.length > LEGS_TOLD ? ' …' : '');
}

function solversRoute(maze: Maze, from: Step): Route {
  const cells = winningWalk(maze, from) ?? new Int32Array();
  const turns = maze.rules
    ? winningTurns(maze, from)!.map(({ turn }) => turn)
    : Array.from(cells.subarray(1), (to, at) => directionBetween(maze, cells[at], to));
  return { maze, turns, cells };
}

/** A route in words, and as cells to copy. It is worked out only once it is shown. */
function RouteText({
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

export function endingOf(
  result: MazeResult,
  { state, setup, best, records }: Session<MazeTypes>,
  game: MazeGame,
  view: View<MazeViewOptions, MazeLabels>,
): Ending {
  const { labels } = view;
  const { moves, optimalMoves, cause, rule } = result;
  // The host's own rules may call for a longer way than the maze's.
  const { canWin, canMove } = internalsOf<MazeTypes>(game).options;
  const knowsFewest = !canWin && !canMove && optimalMoves < Infinity;
  const getRoute = (): Route => ({
    maze: state.maze,
    turns: result.turns,
    cells: [
      state.maze.start,
      ...stepsOf(state)
        .flatMap(passedTo)
        .map(({ cell }) => cell),
    ],
  });
  const shared = {
    // A new game would go back to the first level, and whoever lost to the clock or a rule wants another try.
    replays: result.level > 1 || cause === 'time' || !!rule,
    review: { label: labels.route, content: <RouteText getRoute={getRoute} labels={labels} /> },
  };
  if (cause)
    return {
      ...shared,
      ...runEnding({ ...result, assisted: false }, { best: null, records }, view),
      title: cause === 'time' ? labels.timeUp : labels.lost,
      lines: [rule && wordsOf(state.maze, rule, 'lost', labels)],
      choices:
        rule && !state.attempt && view.controls.toolbar.includes('undo')
          ? [[labels.undo, game.undo]]
          : [],
    };
  const ranking = {
    best: best && (best.moves >= optimalMoves || optimalMoves === Infinity) ? best : null,
    records,
  };
  return {
    ...shared,
    ...runEnding(
      result,
      ranking,
      view,
      knowsFewest ? labels.movesOfFewest(moves, optimalMoves) : undefined,
    ),
    title: labels.won,
    stars: knowsFewest ? result.stars : 0,
    choices: setup.levels ? [[labels.nextLevel, game.nextLevel]] : [],
  };
}

/** While the solver walks, its route from where it began: in words for the message line, and in full. */
export function useSolversRoute(
  { status, maze, solvingFrom }: MazeState,
  labels: MazeLabels,
): Notices | undefined {
  const from = status === 'solving' ? solvingFrom : undefined;
  const route = useMemo(() => from && solversRoute(maze, from), [maze, from]);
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
