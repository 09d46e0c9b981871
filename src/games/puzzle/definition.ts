import { checkTypes } from '../../core/checks.js';
import { shortSize, withoutDefaults } from '../../shell/state/boardKey.js';
import { LONG_GAME_MOVES } from '../../shell/state/definition.js';
import { isOver } from '../../shell/state/session.js';
import type { BestRun } from '../../shell/state/types.js';
import { runEntry, type SavedDefinition } from '../../shell/storage/definition.js';
import { progressOf, replay } from './progress.js';
import {
  begin,
  PUZZLE_DEFAULTS,
  restart,
  step,
  type PuzzleAction,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
} from './rules/index.js';
import type { SlidingPuzzleResult, UseSlidingPuzzleOptions } from './types.js';

export interface PuzzleTypes {
  options: UseSlidingPuzzleOptions;
  setup: PuzzleSetup;
  state: PuzzleState;
  action: PuzzleAction;
  event: PuzzleEvent;
  result: SlidingPuzzleResult;
  best: BestRun;
}

const SETUP_NAMES = ['size', 'autoStart'] as const;

export const puzzleDefinition: SavedDefinition<PuzzleTypes> = {
  name: 'puzzle',
  setupNames: SETUP_NAMES,
  check: (options) => checkTypes('function', options, 'onMove', 'onUndo', 'onHint', 'onSave'),
  begin,
  restart,
  step,
  tickMs: ({ status, plan, pace }) => (status === 'solving' && plan ? pace!.tickMs : 0),
  clockOf: ({ clockWaits }) => clockWaits && 'waits',
  isUntouched: ({ status, hinting }) => status === 'ready' && !hinting,
  isAtStake: ({ status, moves }) => !isOver(status) && moves >= LONG_GAME_MOVES,
  report(event, { onMove, onUndo, onHint }, elapsedMs) {
    if (event.type === 'undone') onUndo?.({ moves: event.moves });
    if (event.type === 'hinted') onHint?.({ direction: event.direction });
    if (event.type === 'moved')
      onMove?.({ tile: event.tile, direction: event.direction, moves: event.moves, elapsedMs });
  },
  resultOf: ({ moves, shown, undone, seed }, elapsedMs) => ({
    moves,
    elapsedMs,
    assisted: shown || undone,
    seed,
  }),
  canonical: (setup) => withoutDefaults({ ...setup, size: shortSize(setup.size) }, PUZZLE_DEFAULTS),
  entryOf: runEntry,
  kindOf: ({ lattice }) => `${lattice.cols}x${lattice.rows}`,
  saving: { choiceNames: SETUP_NAMES, progressOf, replay },
};
