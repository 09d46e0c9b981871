import { checkTypes, pickGiven } from '../../core/checks.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import { shortestPath } from '../../core/solvers/solve.js';
import { callHost } from '../../shell/state/callHost.js';
import type { BestRun } from '../../shell/state/types.js';
import { boardKey } from '../../shell/storage/boardKey.js';
import type { StoredDefinition } from '../../shell/storage/definition.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { load, save } from './rules/progress.js';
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
    checkSetup(options);
    checkTypes('boolean', options, 'showSolution');
    checkTypes('function', options, 'canWin', 'onMove');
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
  report(event, { onMove, canWin }, elapsedMs) {
    if (event.type === 'moved') {
      const { step } = event;
      onMove?.({
        from: step.previous!.position,
        to: step.position,
        direction: step.direction!,
        moves: step.moves,
        elapsedMs,
      });
    } else if (event.type === 'arrived') {
      let wins = !canWin;
      callHost(() => (wins ||= canWin!()));
      return { type: 'answer', wins };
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
  entryOf: ({ assisted, moves, elapsedMs }) => (assisted ? null : { moves, elapsedMs }),
  kindOf: ({ options, grid }) => boardKey(options ? pickGiven(options, OPTION_NAMES) : { grid }),
  progress: { save, load },
};
