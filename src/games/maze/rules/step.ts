import { directionBetween, follow, openDirections } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import type { Maze } from '../../../core/grid.js';
import { guideOf } from '../../../core/solvers/guide.js';
import { paceFor } from '../../../core/solvers/pace.js';
import type { Cell, Direction, MazeItem, Passage } from '../../../core/types.js';
import { hasArrived, takeStep } from '../../../core/walk.js';
import { afterStep, type MazeBumpCause, type MazeState, type Step } from './state.js';

const SOLVER_STEP_MS = 90;

/** Where a corridor goes on after a step; undefined at a junction, a dead end or a goal. */
function onward(maze: Maze, step: Step): Direction | undefined {
  const ways = openDirections(maze, step.cell);
  if (ways.length !== 2 || maze.goals.includes(step.cell)) return;
  return ways.find((way) => follow(maze, step.cell, way) !== step.previous?.cell);
}

/**
 * The passage that a direction means. Where a cell has no side that way, as a hexagon has none
 * straight up, it is the only open passage next to that direction.
 */
function intended(maze: Maze, cell: number, direction: Direction): Direction {
  const { slots, neighbor, hasDiagonals } = maze.lattice;
  if (!hasDiagonals) return direction;
  for (let slot = 0; slot < slots; slot++) {
    if (neighbor(cell, slot) >= 0 && maze.lattice.direction(cell, slot) === direction)
      return direction;
  }
  const near = openDirections(maze, cell).filter((way) =>
    [1, 7].includes((DIRECTIONS.indexOf(way) - DIRECTIONS.indexOf(direction)) & 7),
  );
  return near.length === 1 ? near[0] : direction;
}

export type MazeAction =
  | { type: 'move' | 'face'; direction: Direction }
  | { type: 'lose'; cause: 'host' | 'time' }
  | { type: 'answer'; step: Step; wins: boolean }
  | { type: 'tick' | 'undo' | 'hint' | 'solve' | 'stop' | 'show' | 'warn' };

export type MazeEvent =
  | { type: 'moved' | 'arrived'; step: Step }
  | { type: 'refused'; step: Step }
  | { type: 'bumped'; cell: Cell; direction: Direction; cause: MazeBumpCause }
  | { type: 'hinted'; direction: Direction }
  | { type: 'collected'; item: MazeItem }
  | { type: 'undone'; moves: number }
  | { type: 'no-route' | 'solving' | 'stopped' | 'warned' };

/** What the host's own rules say of a step. They are asked beforehand, so that these rules call nobody. */
export interface Verdict {
  /** `canMove` has refused the move that `moveOf` gives. */
  readonly isBarred?: boolean;
  /** A goal wins only once the host has answered `canWin`. */
  readonly awaitsCanWin?: boolean;
}

type Emit = (event: MazeEvent) => void;

const isEnded = ({ status }: MazeState): boolean => status === 'won' || status === 'lost';

const withSolverStopped = (state: MazeState): MazeState =>
  state.status === 'solving' ? { ...state, status: 'playing' } : state;

function arrive(state: MazeState, emit: Emit, verdict: Verdict): MazeState {
  if (!hasArrived(state.maze, state.step)) return state;
  if (!verdict.awaitsCanWin) return { ...state, status: 'won' };
  emit({ type: 'arrived', step: state.step });
  return { ...state, awaitingCanWin: true };
}

/** One step, if the maze and the host allow it. The solver's steps are not told as moves. */
function advance(
  state: MazeState,
  direction: Direction,
  emit: Emit,
  verdict: Verdict,
  isPlayers: boolean,
): MazeState {
  const { position: from, held } = state.step;
  const moved = afterStep(state, direction);
  if (typeof moved === 'string' || verdict.isBarred) {
    const cause = typeof moved === 'string' ? moved : 'host';
    emit({ type: 'bumped', cell: from, direction, cause });
    return { ...withSolverStopped(state), heading: direction, blockedBy: cause };
  }
  if (isPlayers) emit({ type: 'moved', step: moved.step });
  if (moved.step.held !== held)
    emit({ type: 'collected', item: state.grid.items[31 - Math.clz32(moved.step.held ^ held)] });
  return arrive(isPlayers ? { ...moved, status: 'playing' } : moved, emit, verdict);
}

const nextDirection = ({ maze, step }: MazeState): Direction =>
  directionBetween(maze, step.cell, guideOf(maze).nextCell(step));

function help(state: MazeState, kind: 'hint' | 'solve', emit: Emit, verdict: Verdict): MazeState {
  const guide = guideOf(state.maze);
  const length = guide.movesLeft(state.step);
  if (length < 0) {
    emit({ type: 'no-route' });
    return { ...state, hint: -1 };
  }
  if (!length) return arrive(withSolverStopped(state), emit, verdict);
  if (kind === 'hint') {
    emit({ type: 'hinted', direction: nextDirection(state) });
    return { ...withSolverStopped(state), shown: true, hint: guide.nextCell(state.step) };
  }
  if (state.status === 'solving') return state;
  emit({ type: 'solving' });
  const pace = paceFor(length, SOLVER_STEP_MS);
  return {
    ...state,
    status: 'solving',
    shown: true,
    hint: undefined,
    solvingFrom: state.step,
    pace,
  };
}

/** The move that an action would make, if the maze allows it. */
export function moveOf(
  state: MazeState,
  action: MazeAction,
): (Passage & { direction: Direction }) | undefined {
  const { maze, step, status } = state;
  if (state.awaitingCanWin) return;
  const direction =
    action.type === 'move'
      ? intended(maze, step.cell, action.direction)
      : action.type === 'tick' && status === 'solving' && nextDirection(state);
  if (!direction) return;
  const walker = takeStep(maze, step, direction);
  if (typeof walker === 'string') return;
  return { from: step.position, to: maze.lattice.cellAt(walker.cell), direction };
}

/** A tick is one step of the solver's. */
export function step(
  state: MazeState,
  action: MazeAction,
  emit: Emit,
  verdict: Verdict = {},
): MazeState {
  const { status } = state;
  if (state.awaitingCanWin && !['answer', 'show', 'warn', 'lose'].includes(action.type))
    return state;
  switch (action.type) {
    case 'move':
      return advance(
        state,
        intended(state.maze, state.step.cell, action.direction),
        emit,
        verdict,
        true,
      );
    case 'answer':
      if (isEnded(state) || action.step !== state.step) return state;
      if (!action.wins) emit({ type: 'refused', step: state.step });
      return { ...state, awaitingCanWin: false, status: action.wins ? 'won' : 'playing' };
    case 'face':
      return state.heading === action.direction ? state : { ...state, heading: action.direction };
    case 'lose':
      return isEnded(state)
        ? state
        : { ...state, status: 'lost', cause: action.cause, awaitingCanWin: false, hint: undefined };
    case 'warn':
      emit({ type: 'warned' });
      return { ...state, warned: true };
    case 'undo': {
      const { previous } = state.step;
      if (!previous) return withSolverStopped(state);
      emit({ type: 'undone', moves: previous.moves });
      return {
        ...withSolverStopped(state),
        step: previous,
        undone: true,
        hint: undefined,
        blockedBy: undefined,
      };
    }
    case 'hint':
    case 'solve':
      return help(state, action.type, emit, verdict);
    case 'tick':
      return status === 'solving'
        ? advance(state, nextDirection(state), emit, verdict, false)
        : state;
    case 'stop':
      if (status === 'solving') emit({ type: 'stopped' });
      return withSolverStopped(state);
    case 'show':
      return state.shown ? state : { ...state, shown: true };
  }
}

/** The moves of a run. It goes a step at a time, so that the host hears of each and may act on it. */
export function* runFrom(stateNow: () => MazeState, first: Direction): Iterable<MazeAction> {
  const start = stateNow().step.cell;
  let direction: Direction | undefined = first;
  while (direction) {
    const before = stateNow().step;
    yield { type: 'move', direction };
    const { maze, step } = stateNow();
    // A bump ends it, and so does a callback that has moved the player.
    if (step.previous !== before) return;
    // It stops at an item. And a ring with no junction would go on for ever.
    if (step.held !== before.held || step.cell === start) return;
    direction = onward(maze, step);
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
