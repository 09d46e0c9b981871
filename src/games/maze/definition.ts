'use client';
import { checkTypes, pickGiven } from '../../core/checks.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import { solutionOf } from '../../core/solvers/solve.js';
import type { Direction, Passage } from '../../core/types.js';
import { callHost } from '../../shell/listeners.js';
import { LONG_GAME_MOVES } from '../../shell/state/actions.js';
import type { BestRun } from '../../shell/state/types.js';
import { boardKey } from '../../shell/storage/boardKey.js';
import { runEntry, type StoredDefinition } from '../../shell/storage/definition.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { begin, restart, routeOf, type MazeState } from './rules/state.js';
import {
  alarmOf,
  restOf,
  step,
  type HostRules,
  type MazeAction,
  type MazeEvent,
} from './rules/step.js';
import { canonical, progressOf, replay } from './saving.js';
import type { MazeResult, UseMazeOptions } from './types.js';

/** The one place where `canWin` is asked. Whatever is not true refuses, and so does an error. */
export function askCanWin({ canWin }: UseMazeOptions): { type: 'answer'; wins: boolean } {
  let wins = !canWin;
  callHost(() => (wins ||= !!canWin!()));
  return { type: 'answer', wins };
}

/** The host's gates as the rules take them. An error in `canMove` refuses too. */
export function hostRulesOf({ canWin, canMove }: UseMazeOptions): HostRules {
  function allows(move: Passage & { direction: Direction }): boolean {
    let allowed = false;
    callHost(() => (allowed = !!canMove!(move)));
    return allowed;
  }
  return { canWin, canMove: canMove && allows };
}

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
  canonical,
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
