import { checkTypes, pickGiven } from '../../core/checks.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import { solutionOf } from '../../core/solvers/solve.js';
import { callHost } from '../../shell/listeners.js';
import { boardKey } from '../../shell/state/boardKey.js';
import { LONG_GAME_MOVES } from '../../shell/state/definition.js';
import { isOver } from '../../shell/state/session.js';
import type { BestRun } from '../../shell/state/types.js';
import { runEntry, type StoredDefinition } from '../../shell/storage/definition.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { begin, restart, routeOf, type MazeState } from './rules/state.js';
import { moveOf, step, type MazeAction, type MazeEvent } from './rules/step.js';
import { canonical, progressOf, replay } from './saving.js';
import type { MazeResult, UseMazeOptions } from './types.js';

/** Asks one of the host's rules. Whatever is not true refuses, and so does an error. */
function hostAgrees(question: () => boolean): boolean {
  let agrees = false;
  callHost(() => (agrees = !!question()));
  return agrees;
}

export const askCanWin = ({ canWin }: UseMazeOptions): boolean => !canWin || hostAgrees(canWin);

/** Asks the host about each move, and gives the rules its verdict. The solver may make many moves in a tick. */
function stepWithHost(
  state: MazeState,
  action: MazeAction,
  emit: (event: MazeEvent) => void,
  { canMove, canWin }: UseMazeOptions,
): MazeState {
  let left = action.type === 'tick' ? state.pace!.stride : 1;
  do {
    const move = canMove && moveOf(state, action);
    const isBarred = !!move && !hostAgrees(() => canMove(move));
    state = step(state, action, emit, { isBarred, awaitsCanWin: !!canWin });
  } while (--left && state.status === 'solving' && !state.awaitingCanWin);
  return state;
}

const SETUP_NAMES = [...OPTION_NAMES, 'grid', 'difficulty', 'levels', 'timeLimitMs'] as const;

export interface MazeTypes {
  options: UseMazeOptions;
  setup: MazeSetup;
  state: MazeState;
  action: MazeAction;
  event: MazeEvent;
  result: MazeResult;
  best: BestRun;
}

export const mazeDefinition: StoredDefinition<MazeTypes> = {
  name: 'maze',
  setupNames: SETUP_NAMES,
  check(options) {
    checkSetup({ ...options, level: undefined });
    checkTypes('boolean', options, 'showSolution');
    checkTypes(
      'function',
      options,
      'canWin',
      'canMove',
      'onCollect',
      'onMove',
      'onBump',
      'onUndo',
      'onHint',
      'onSave',
    );
  },
  begin(setup, seed) {
    checkSetup(setup);
    const { grid, level, timeLimitMs } = setup;
    if (grid != null) return begin(grid, { timeLimitMs });
    const options = optionsFor(setup, seed);
    return begin(generateMaze(options), { seed, options, level, timeLimitMs });
  },
  restart,
  step: stepWithHost,
  tickMs: ({ status, pace }) => (status === 'solving' ? pace!.tickMs : 0),
  isUntouched: ({ status, hint }) => status === 'ready' && hint === undefined,
  isAtStake: ({ status, step, level }, _, by) =>
    (by === 'new' && level > 1) || (!isOver(status) && step.moves >= LONG_GAME_MOVES),
  report(event, options, elapsedMs) {
    if (event.type === 'moved') {
      const { step } = event;
      options.onMove?.({
        from: step.previous!.position,
        to: step.position,
        direction: step.direction!,
        moves: step.moves,
        elapsedMs,
      });
    } else if (event.type === 'bumped') {
      options.onBump?.({ cell: event.cell, direction: event.direction, cause: event.cause });
    } else if (event.type === 'collected') {
      options.onCollect?.({ item: event.item });
    } else if (event.type === 'undone') {
      options.onUndo?.({ moves: event.moves });
    } else if (event.type === 'hinted') {
      options.onHint?.({ direction: event.direction });
    } else if (event.type === 'arrived') {
      return { type: 'answer', step: event.step, wins: askCanWin(options) };
    }
  },
  resultOf(state, elapsedMs) {
    const { seed, grid, maze, options, level, cause } = state;
    return {
      seed,
      options,
      grid,
      level,
      moves: state.step.moves,
      optimalMoves: (solutionOf(maze)?.length ?? Infinity) - 1,
      elapsedMs,
      assisted: state.shown || state.undone,
      route: routeOf(state),
      ...(cause && { cause }),
    };
  },
  canonical,
  entryOf: runEntry,
  kindOf: ({ options, grid, timeLimitMs }) =>
    boardKey(canonical(pickGiven({ ...(options ?? { grid }), timeLimitMs }, SETUP_NAMES))),
  saving: { choiceNames: [...SETUP_NAMES, 'level'], progressOf, replay },
};
