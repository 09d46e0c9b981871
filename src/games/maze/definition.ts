import { checkTypes, pickGiven } from '../../core/checks.js';
import { MazeError, orRefusal, refuse } from '../../core/error.js';
import { generateMaze, OPTION_NAMES } from '../../core/generate.js';
import type { Maze } from '../../core/grid.js';
import { writeRecording } from '../../core/recording.js';
import { guideOf } from '../../core/solvers/guide.js';
import { solutionOf } from '../../core/solvers/solve.js';
import type { Direction } from '../../core/types.js';
import { walkerAtStart } from '../../core/walk.js';
import { callHost } from '../../shell/listeners.js';
import { boardKey } from '../../shell/state/boardKey.js';
import { LONG_GAME_MOVES } from '../../shell/state/definition.js';
import { isOver } from '../../shell/state/session.js';
import type { BestRun } from '../../shell/state/types.js';
import { runEntry, type SavedDefinition } from '../../shell/storage/definition.js';
import { hasStarted, stepInContest, timesOf } from './rules/contest.js';
import { checkSetup, optionsFor, type MazeSetup } from './rules/levels.js';
import { begin, restart, routeOf, turnsMade, type MazeState } from './rules/state.js';
import { moveOf, step, withSolverStopped, type MazeAction, type MazeEvent } from './rules/step.js';
import { canonical, progressOf, replay } from './saving.js';
import type { MazeResult, UseMazeOptions } from './types.js';

/** Asks one of the host's rules. Whatever is not true refuses, and so does an error. */
function hostAgrees(question: () => boolean): boolean {
  let agrees = false;
  callHost(() => (agrees = !!question()));
  return agrees;
}

export const askCanWin = ({ canWin }: UseMazeOptions): boolean => !canWin || hostAgrees(canWin);

/**
 * Asks the host about each move, and gives the rules its verdict. The solver may make many moves in
 * a tick. If a rule fails, the game stays as it was before that move, and holds the error.
 */
function stepWithHost(
  before: MazeState,
  action: MazeAction,
  emit: (event: MazeEvent) => void,
  { canMove, canWin }: UseMazeOptions,
): MazeState {
  let state: MazeState = before.fault ? { ...before, fault: undefined } : before;
  let left = action.type === 'tick' ? state.pace!.stride : 1;
  do {
    const next = orRefusal(() => {
      const move = canMove && moveOf(state, action);
      const isBarred = !!move && !hostAgrees(() => canMove(move));
      return step(state, action, emit, { isBarred, awaitsCanWin: !!canWin });
    });
    if (next instanceof MazeError) {
      emit({ type: 'failed', error: next });
      return { ...withSolverStopped(state), awaitingCanWin: false, fault: next };
    }
    state = next;
  } while (--left && state.status === 'solving' && !state.awaitingCanWin);
  return state;
}

/** The fewest turns that win; `Infinity` if none do, or if the search cannot tell. */
function fewestMovesOf(maze: Maze): number {
  if (!maze.rules) return (solutionOf(maze)?.length ?? Infinity) - 1;
  const turns = orRefusal(() => guideOf(maze).movesLeft(walkerAtStart(maze)));
  return turns instanceof MazeError || turns < 0 ? Infinity : turns;
}

/** Two stars take at most this many times the fewest moves. */
const TWO_STARS = 1.5;

/** None for a way that was shown. Undo takes moves off the count, so it rules out the third. */
function starsOf({ status, step: { moves }, shown, undone }: MazeState, fewest: number): number {
  if (status !== 'won' || shown || fewest === Infinity) return 0;
  return moves <= fewest && !undone ? 3 : moves <= TWO_STARS * fewest ? 2 : 1;
}

function checkContest({ showSolution, storageKey, seed, grid }: UseMazeOptions): void {
  if (showSolution) refuse('showSolution', 'left out of a contest', showSolution);
  if (storageKey && seed == null && grid == null)
    refuse('seed', 'given to a contest that has a storageKey, unless it has a grid', seed);
}

/** What `newGame` and a save can choose. */
const CHOICE_NAMES = [...OPTION_NAMES, 'grid', 'difficulty', 'levels', 'timeLimitMs'] as const;
const SETUP_NAMES = [...CHOICE_NAMES, 'rules', 'contest'] as const;

export interface MazeTypes {
  options: UseMazeOptions;
  setup: MazeSetup;
  state: MazeState;
  action: MazeAction;
  event: MazeEvent;
  result: MazeResult;
  best: BestRun;
}

export const mazeDefinition: SavedDefinition<MazeTypes> = {
  name: 'maze',
  setupNames: SETUP_NAMES,
  check(options) {
    checkSetup({ ...options, level: undefined });
    checkTypes('boolean', options, 'showSolution');
    if (options.contest) checkContest(options);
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
      'onError',
    );
  },
  begin(setup, seed) {
    checkSetup(setup);
    const { grid, level, timeLimitMs, contest } = setup;
    if (grid != null) return begin(grid, { timeLimitMs, contest });
    const options = optionsFor(setup, seed);
    return begin(generateMaze(options), { seed, options, level, timeLimitMs, contest });
  },
  restart,
  step(state, action, emit, options, elapsedMs) {
    const plainStep = (): MazeState => stepWithHost(state, action, emit, options);
    return state.attempt ? stepInContest(state, action, emit, elapsedMs, plainStep) : plainStep();
  },
  tickMs: ({ status, pace }) => (status === 'solving' ? pace!.tickMs : 0),
  clockOf: (state) => hasStarted(state) && 'never-stops',
  isUntouched: ({ status, hint }) => status === 'ready' && hint === undefined,
  isAtStake: ({ status, step, level }, _, by) =>
    (by === 'new' && level > 1) || (!isOver(status) && step.moves >= LONG_GAME_MOVES),
  report(event, options, elapsedMs) {
    if (event.type === 'moved') {
      const { step } = event;
      options.onMove?.({
        from: step.previous!.position,
        to: step.position,
        direction: step.turn as Direction,
        moves: step.moves,
        elapsedMs,
      });
    } else if (event.type === 'bumped') {
      const { cell, direction, cause, rule } = event;
      options.onBump?.({ cell, direction, cause, ...(rule && { rule }) });
    } else if (event.type === 'collected') {
      options.onCollect?.({ item: event.item });
    } else if (event.type === 'undone') {
      options.onUndo?.({ moves: event.moves });
    } else if (event.type === 'hinted') {
      if (event.turn !== 'wait') options.onHint?.({ direction: event.turn });
    } else if (event.type === 'failed') {
      // Unheard, it is reported as an uncaught error.
      if (!options.onError) throw event.error;
      options.onError({ error: event.error });
    } else if (event.type === 'arrived') {
      return { type: 'answer', step: event.step, wins: askCanWin(options) };
    }
  },
  resultOf(state, elapsedMs) {
    const { seed, grid, maze, options, level, cause, attempt } = state;
    const turns = turnsMade(state);
    const optimalMoves = fewestMovesOf(maze);
    return {
      seed,
      options,
      grid,
      level,
      moves: state.step.moves,
      optimalMoves,
      stars: starsOf(state, optimalMoves),
      elapsedMs,
      assisted: state.shown || state.undone,
      route: routeOf(state),
      turns,
      ...(attempt && {
        recording: writeRecording(maze, { won: !cause, turns, timesMs: timesOf(attempt) }),
      }),
      ...(cause && { cause }),
      ...(state.step.lostTo && { rule: state.step.lostTo }),
    };
  },
  canonical,
  // One attempt has nothing to be the best of.
  entryOf: (state, result) => (state.attempt ? null : runEntry(state, result)),
  kindOf: ({ options, grid, timeLimitMs, attempt }) =>
    boardKey(
      canonical(
        pickGiven({ ...(options ?? { grid }), timeLimitMs, contest: !!attempt }, SETUP_NAMES),
      ),
    ),
  saving: { choiceNames: [...CHOICE_NAMES, 'level'], progressOf, replay },
};
