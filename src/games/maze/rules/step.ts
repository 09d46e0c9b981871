import { MazeError } from '../../../core/error.js';
import type { Played } from '../../../core/play/engine.js';
import { canWait, playTurn, restOnGoal } from '../../../core/play/turn.js';
import { guideOf } from '../../../core/solvers/guide.js';
import { paceFor } from '../../../core/solvers/pace.js';
import type { Cell, Direction, MazeItem, Passage, Turn } from '../../../core/types.js';
import { afterTurn, bumpOf, type Bump, type MazeState, type Step } from './state.js';
import { intended } from './steering.js';

const SOLVER_STEP_MS = 90;
/** Under rules a turn may be a long slide, and each is worth seeing. */
const SOLVER_TURN_MS = 420;

export type MazeAction =
  | { type: 'move' | 'face'; direction: Direction }
  | { type: 'lose'; cause: 'host' | 'time' }
  | { type: 'start'; date: number }
  | { type: 'answer'; step: Step; wins: boolean }
  | { type: 'wait' | 'tick' | 'undo' | 'hint' | 'solve' | 'stop' | 'show' | 'warn' };

export type MazeEvent =
  | { type: 'moved' | 'waited' | 'arrived'; step: Step }
  | { type: 'refused'; step: Step }
  | ({ type: 'bumped'; cell: Cell } & Bump)
  | { type: 'hinted'; turn: Turn }
  | { type: 'collected'; item: MazeItem }
  | { type: 'undone'; moves: number }
  | { type: 'failed'; error: MazeError }
  | { type: 'started' | 'no-route' | 'solving' | 'stopped' | 'warned' };

/** What the host's own gates say of a step. They are asked beforehand, so that these rules call nobody. */
export interface Verdict {
  /** `canMove` has refused the move that `moveOf` gives. */
  readonly isBarred?: boolean;
  /** A goal wins only once the host has answered `canWin`. */
  readonly awaitsCanWin?: boolean;
}

type Emit = (event: MazeEvent) => void;

const isEnded = ({ status }: MazeState): boolean => status === 'won' || status === 'lost';

export const withSolverStopped = (state: MazeState): MazeState =>
  state.status === 'solving' ? { ...state, status: 'playing' } : state;

function arrive(state: MazeState, emit: Emit, verdict: Verdict): MazeState {
  if (!verdict.awaitsCanWin) return { ...state, status: 'won' };
  emit({ type: 'arrived', step: state.step });
  return { ...state, awaitingCanWin: true };
}

/** The turn that an action asks for, if any. */
function turnOf({ maze, step, status }: MazeState, action: MazeAction): Turn | undefined {
  if (action.type === 'move') return intended(maze, step.cell, action.direction);
  if (action.type === 'wait') return canWait(maze) ? 'wait' : undefined;
  if (action.type === 'tick' && status === 'solving') return guideOf(maze).nextTurn(step);
}

/** The first step that an action would take, if the maze and its rules allow it. */
export function moveOf(
  state: MazeState,
  action: MazeAction,
): (Passage & { direction: Direction }) | undefined {
  const { maze, step } = state;
  const direction = state.awaitingCanWin ? undefined : turnOf(state, action);
  if (!direction || direction === 'wait') return;
  const played = playTurn(maze, step, direction);
  if (played.blockedBy) return;
  return { from: step.position, to: maze.lattice.cellAt(played.passed[0].cell), direction };
}

function bumped(state: MazeState, bump: Bump, emit: Emit): MazeState {
  emit({ type: 'bumped', cell: state.step.position, ...bump });
  return { ...withSolverStopped(state), heading: bump.direction, bump };
}

function tellOfItems(
  { maze, grid, step }: MazeState,
  { passed, walker }: Played,
  emit: Emit,
): void {
  if (walker.held === step.held) return;
  for (const cell of new Set(passed.map((each) => each.cell))) {
    const at = maze.items!.findIndex((item) => item.cell === cell);
    if (at >= 0 && !(step.held & (1 << at))) emit({ type: 'collected', item: grid.items[at] });
  }
}

/** One turn, if the maze and the host allow it. The solver's turns are not told as moves. */
function advance(state: MazeState, action: MazeAction, emit: Emit, verdict: Verdict): MazeState {
  const turn = turnOf(state, action);
  if (!turn) return state;
  // A wait that the rules allow is never blocked.
  const direction = turn as Direction;
  if (verdict.isBarred) return bumped(state, { direction, cause: 'host' }, emit);
  const played = playTurn(state.maze, state.step, turn);
  if (played.blockedBy) return bumped(state, bumpOf(direction, played), emit);
  const isPlayers = action.type !== 'tick';
  const next = afterTurn(isPlayers ? { ...state, status: 'playing' } : state, played);
  if (isPlayers) emit({ type: turn === 'wait' ? 'waited' : 'moved', step: next.step });
  tellOfItems(state, played, emit);
  return played.arrived ? arrive(next, emit, verdict) : next;
}

/** The host has said whether the goal wins. If not, the rules have the rest of their turn. */
function answered(state: MazeState, wins: boolean, emit: Emit): MazeState {
  const { maze, step } = state;
  const goesOn: MazeState = { ...state, awaitingCanWin: false, status: wins ? 'won' : 'playing' };
  if (wins) return goesOn;
  const next = step.played?.owesAfterTurn
    ? afterTurn(goesOn, restOnGoal(maze, step.played), step.previous!)
    : goesOn;
  emit({ type: 'refused', step: next.step });
  return next;
}

function help(state: MazeState, kind: 'hint' | 'solve', emit: Emit, verdict: Verdict): MazeState {
  const { maze, step } = state;
  const guide = guideOf(maze);
  const length = guide.movesLeft(step);
  if (length < 0) {
    emit({ type: 'no-route' });
    // That a puzzle can no longer be won is help too.
    return { ...state, hint: null, shown: state.shown || !!maze.rules };
  }
  if (!length) return arrive(withSolverStopped(state), emit, verdict);
  if (kind === 'hint') {
    const turn = guide.nextTurn(step)!;
    emit({ type: 'hinted', turn });
    return { ...withSolverStopped(state), shown: true, hint: turn };
  }
  if (state.status === 'solving') return state;
  emit({ type: 'solving' });
  const pace = paceFor(length, maze.rules ? SOLVER_TURN_MS : SOLVER_STEP_MS);
  return { ...state, status: 'solving', shown: true, hint: undefined, solvingFrom: step, pace };
}

/** A rule's loss can be taken back, but not that of the clock or of `lose()`, and nothing in a contest. */
export const canTakeBack = (state: MazeState): boolean =>
  !state.attempt && state.step.moves > 0 && (!isEnded(state) || !!state.step.lostTo);

function undone(state: MazeState, emit: Emit): MazeState {
  if (!canTakeBack(state)) return withSolverStopped(state);
  const step = state.step.previous!;
  emit({ type: 'undone', moves: step.moves });
  return {
    ...state,
    status: 'playing',
    cause: undefined,
    step,
    undone: true,
    hint: undefined,
    bump: undefined,
  };
}

/** A tick is one turn of the solver's. Throws a `MazeError` if a rule fails. */
export function step(
  state: MazeState,
  action: MazeAction,
  emit: Emit,
  verdict: Verdict = {},
): MazeState {
  if (state.awaitingCanWin && !['answer', 'show', 'warn', 'lose'].includes(action.type))
    return state;
  switch (action.type) {
    case 'move':
    case 'wait':
    case 'tick':
      return advance(state, action, emit, verdict);
    case 'answer':
      return isEnded(state) || action.step !== state.step
        ? state
        : answered(state, action.wins, emit);
    case 'start':
      return state;
    case 'face':
      return state.heading === action.direction ? state : { ...state, heading: action.direction };
    case 'lose':
      return isEnded(state)
        ? state
        : { ...state, status: 'lost', cause: action.cause, awaitingCanWin: false, hint: undefined };
    case 'warn':
      emit({ type: 'warned' });
      return { ...state, warned: true };
    case 'undo':
      return undone(state, emit);
    case 'hint':
    case 'solve':
      return help(state, action.type, emit, verdict);
    case 'stop':
      if (state.status === 'solving') emit({ type: 'stopped' });
      return withSolverStopped(state);
    case 'show':
      return state.shown ? state : { ...state, shown: true };
  }
}

/** The player is warned ten seconds before the end, or when a third of the time is left. */
export const warningMsOf = (timeLimitMs: number): number => Math.min(10_000, timeLimitMs / 3);

/** What the time limit does next, and when. */
export function alarmOf(state: MazeState): { atMs: number; action: MazeAction } | undefined {
  const { timeLimitMs, warned } = state;
  if (!timeLimitMs || isEnded(state)) return;
  return warned
    ? { atMs: timeLimitMs, action: { type: 'lose', cause: 'time' } }
    : { atMs: timeLimitMs - warningMsOf(timeLimitMs), action: { type: 'warn' } };
}
