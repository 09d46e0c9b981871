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
    checkTypes('function', options, 'canWin', 'onMove', 'onSave');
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
    } else if (event.type === 'arrived') {
      return askCanWin(options);
    }
  },
  resultOf(state, seed, elapsedMs) {
    const { grid, maze, options, level } = state;
    return {
      seed,
      options,
      grid,
      level,
      moves: state.step.moves,
      optimalMoves: shortestPath(maze, maze.start, maze.goals)!.length - 1,
      elapsedMs,
      assisted: state.shown || state.undone,
      route: routeOf(state),
    };
  },
  plainest,
  entryOf: runEntry,
  kindOf: ({ options, grid }) => boardKey(options ? pickGiven(options, OPTION_NAMES) : { grid }),
  progress: { of: progressOf, replay },
};
