import type { Tool } from '../input/tool.js';
import type { SharedLabels } from '../labels.js';
import { isOpenToInput } from '../state/status.js';
import type { BestRun, GameStatus } from '../state/types.js';

interface Assistable {
  readonly status: GameStatus;
  readonly canUndo: boolean;
  readonly undo: () => void;
  readonly hint: () => void;
  readonly autoSolve: () => void;
  readonly stop: () => void;
}

/** Undo, Hint and Solve, for the games that are played move by move. */
export function assistTools(game: Assistable, labels: SharedLabels): Tool[] {
  const disabled = !isOpenToInput(game.status);
  const solving = game.status === 'solving';
  return [
    {
      action: 'undo',
      label: labels.undo,
      keys: 'u',
      repeats: true,
      disabled: !game.canUndo,
      run: game.undo,
    },
    { action: 'hint', label: labels.hint, keys: 'h', disabled, run: game.hint },
    {
      action: 'solve',
      label: solving ? labels.stop : labels.solve,
      helpLabel: labels.solve,
      keys: 'v',
      disabled,
      run: solving ? game.stop : game.autoSolve,
    },
  ];
}

/** The lines of a result panel that follow the moves. A best from another seed is shown only if this board allows it. */
export function runLines(
  { elapsedMs, assisted }: { elapsedMs: number; assisted: boolean },
  best: BestRun | null,
  allows: (moves: number) => boolean,
  labels: SharedLabels,
): (string | false | null)[] {
  return [
    labels.timeTaken(elapsedMs),
    assisted && labels.assisted,
    best && allows(best.moves) && labels.bestRun(best.moves, best.elapsedMs),
  ];
}
