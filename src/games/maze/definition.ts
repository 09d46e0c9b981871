import { checkTypes, pickGiven } from '../../core/checks.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import { shortestPath } from '../../core/solvers/solve.js';
import { LONG_GAME_MOVES } from '../../shell/state/longGame.js';
import type { BestRun } from '../../shell/state/types.js';
import { boardKey } from '../../shell/storage/boardKey.js';
import { runEntry, type StoredDefinition } from '../../shell/storage/definition.js';
import { askCanWin } from './canWin.js';
import { plainest } from './plainest.js';
import { progressOf, replay } from './progress.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { begin, restart, routeOf, type MazeState } from './rules/state.js';
import { restOf, step, type MazeAction, type MazeEvent } from './rules/step.js';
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
  setupNames: [...OPTION_NAMES, 'grid', 'difficulty', 'levels'],
  check(options) {
    checkSetup({ ...options, level: undefined });
    checkTypes('boolean', options, 'showSolution');
    checkTypes('function', options, 'canWin', 'onMove', 'onBump', 'onUndo', 'onHint', 'onSave');
  },
  begin(setup, seed) {
    if ('grid' in setup) return begin(setup.grid!);
    checkSetup(setup);
    const options = optionsFor(setup, seed);
    return begin(generateMaze(options), options, setup.level);
  },
  isFixed: (setup) => 'grid' in setup,
  fixedIsSeedless: true,
  newGameResets: { level: 1 },
  restart,
  step,
  restOf,
  actionFor: ({ shown }, { showSolution }) =>
    showSolution && !shown ? { type: 'show' } : undefined,
  tickMs: ({ status, pace }) => (status === 'solving' ? pace!.tickMs : 0),
  isUntouched: ({ status, hint }) => status === 'ready' && hint === undefined,
  isLong: ({ step }) => step.moves >= LONG_GAME_MOVES,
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
      optimalMoves: (shortestPath(maze, maze.start, maze.goals)?.length ?? Infinity) - 1,
      elapsedMs,
      assisted: state.shown || state.undone,
      route: routeOf(state),
      ...(cause && { cause }),
    };
  },
  plainest,
  entryOf: runEntry,
  kindOf: ({ options, grid }) => boardKey(options ? pickGiven(options, OPTION_NAMES) : { grid }),
  progress: { of: progressOf, replay },
};
