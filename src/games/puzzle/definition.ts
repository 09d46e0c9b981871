import { checkTypes } from '../../core/checks.js';
import type { BestRun } from '../../shell/state/types.js';
import type { StoredDefinition } from '../../shell/storage/definition.js';
import {
  begin,
  restart,
  step,
  type PuzzleAction,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
} from './rules/index.js';
import { load, save } from './rules/progress.js';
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

export const puzzleDefinition: StoredDefinition<PuzzleTypes> = {
  name: 'puzzle',
  setupNames: ['size', 'autoStart'],
  check: (options) => checkTypes('function', options, 'onMove'),
  begin,
  restart,
  step,
  tickMs: ({ status, plan, pace }) => (status === 'solving' && plan ? pace!.tickMs : 0),
  clockWaits: ({ history }) => history === undefined,
  report(event, { onMove }, elapsedMs) {
    if (event.type === 'moved')
      onMove?.({ tile: event.tile, direction: event.direction, moves: event.moves, elapsedMs });
  },
  resultOf: ({ moves, shown, undone }, seed, elapsedMs) => ({
    moves,
    elapsedMs,
    assisted: shown || undone,
    seed: seed!,
  }),
  entryOf: ({ assisted, moves, elapsedMs }) => (assisted ? null : { moves, elapsedMs }),
  kindOf: ({ lattice }) => `${lattice.cols}x${lattice.rows}`,
  progress: { save, load },
};
