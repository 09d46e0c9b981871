import type { Ending } from '../../shell/parts/screen.js';
import { runLines } from '../../shell/parts/turnBased.js';
import type { Session } from '../../shell/state/session.js';
import { insideOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { RouteText } from './RouteText.js';
import type { MazeState } from './rules/state.js';
import type { MazeGame, MazeResult } from './types.js';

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
  const { canWin, canMove } = insideOf<MazeTypes>(game).options;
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
