import { checkTypes, pickGiven } from '../../core/checks.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import { solutionOf } from '../../core/solvers/solve.js';
import { LONG_GAME_MOVES } from '../../shell/state/longGame.js';
import type { BestRun } from '../../shell/state/types.js';
import { boardKey } from '../../shell/storage/boardKey.js';
import { runEntry, type StoredDefinition } from '../../shell/storage/definition.js';
import { askCanWin, hostRulesOf } from './hostRules.js';
import { plainest } from './plainest.js';
import { progressOf, replay } from './progress.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { begin, restart, routeOf, type MazeState } from './rules/state.js';
import { restOf, step, type MazeAction, type MazeEvent } from './rules/step.js';
import { alarmOf } from './rules/timeLimit.js';
import type { MazeResult, UseMazeOptions } from './types.js';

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
  setupNames: [...OPTION_NAMES, 'grid', 'difficulty', 'levels', 'timeLimitMs'],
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
    const options = 'grid' in setup ? null : optionsFor(setup, seed);
    const grid = options ? generateMaze(options) : setup.grid!;
    return { ...begin(grid, options, setup.level), timeLimitMs: setup.timeLimitMs };
  },
  isFixed: (setup) => 'grid' in setup,
  fixedIsSeedless: true,
  newGameResets: { level: 1 },
  restart,
  step: (state, action, emit, options) => step(state, action, emit, hostRulesOf(options)),
  restOf,
  actionFor: ({ shown }, { showSolution }) =>
    showSolution && !shown ? { type: 'show' } : undefined,
  tickMs: ({ status, pace }) => (status === 'solving' ? pace!.tickMs : 0),
  isUntouched: ({ status, hint }) => status === 'ready' && hint === undefined,
  isLong: ({ step }) => step.moves >= LONG_GAME_MOVES,
  alarmOf,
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
      return askCanWin(options);
    }
  },
  resultOf(state, seed, elapsedMs) {
    const { grid, maze, options, level, cause } = state;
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
  plainest,
  entryOf: runEntry,
  kindOf: ({ options, grid, timeLimitMs }) =>
    boardKey(
      pickGiven({ ...(options ?? { grid }), timeLimitMs }, [
        ...OPTION_NAMES,
        'grid',
        'timeLimitMs',
      ]),
    ),
  progress: { of: progressOf, replay },
};
