import { directionBetween, follow, openDirections } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import type { Maze } from '../../../core/grid.js';
import { guideOf } from '../../../core/solvers/guide.js';
import { paceFor } from '../../../core/solvers/pace.js';
import type { Cell, Direction, MazeItem, Passage } from '../../../core/types.js';
import { hasArrived } from '../../../core/walk.js';
import { afterStep, type MazeBumpCause, type MazeState, type Step } from './state.js';

/** Where a corridor goes on after a step; undefined at a junction, a dead end or a goal. */
export function onward(maze: Maze, step: Step): Direction | undefined {
  const ways = openDirections(maze, step.cell);
  if (ways.length !== 2 || maze.goals.includes(step.cell)) return;
  return ways.find((way) => follow(maze, step.cell, way) !== step.previous?.cell);
}

/**
 * The passage that a direction means. Where a cell has no side that way, as a hexagon has none
 * straight up, it is the only open passage next to that direction.
 */
export function intended(maze: Maze, cell: number, direction: Direction): Direction {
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

const SOLVER_STEP_MS = 90;

interface Run {
  type: 'run';
  direction: Direction;
  /** For a run under way: the cell where it began, and the step that it has reached. */
  sofar?: { from: number; step: Step };
}

export type MazeAction =
  | Run
  | { type: 'move' | 'face'; direction: Direction }
  | { type: 'lose'; cause: 'host' | 'time' }
  | { type: 'answer'; wins: boolean }
  | { type: 'tick' | 'undo' | 'hint' | 'solve' | 'stop' | 'show' | 'warn' };

export type MazeEvent =
  | { type: 'moved'; step: Step }
  | { type: 'bumped'; cell: Cell; direction: Direction; cause: MazeBumpCause }
  | { type: 'hinted'; direction: Direction }
  | { type: 'collected'; item: MazeItem }
  | { type: 'undone'; moves: number }
  | { type: 'arrived' | 'refused' | 'no-route' | 'solving' | 'stopped' | 'warned' };

/** The host's own rules. Where there is a `canWin`, a goal wins only once the host has answered. */
export interface HostRules {
  readonly canWin?: unknown;
  readonly canMove?: (move: Passage & { direction: Direction }) => boolean;
}

type Emit = (event: MazeEvent) => void;

const isEnded = ({ status }: MazeState): boolean => status === 'won' || status === 'lost';

const withSolverStopped = (state: MazeState): MazeState =>
  state.status === 'solving' ? { ...state, status: 'playing' } : state;

function arrive(state: MazeState, emit: Emit, host: HostRules): MazeState {
  if (!hasArrived(state.maze, state.step)) return state;
  if (!host.canWin) return { ...state, status: 'won' };
  emit({ type: 'arrived' });
  return { ...state, awaitingCanWin: true };
}

/** One step, if the maze and the host allow it. The solver's steps are not told as moves. */
function advance(
  state: MazeState,
  direction: Direction,
  emit: Emit,
  host: HostRules,
  isPlayers: boolean,
): MazeState {
  const { position: from, held } = state.step;
  const moved = afterStep(state, direction);
  if (
    typeof moved === 'string' ||
    host.canMove?.({ from, to: moved.step.position, direction }) === false
  ) {
    const cause = typeof moved === 'string' ? moved : 'host';
    emit({ type: 'bumped', cell: from, direction, cause });
    return { ...withSolverStopped(state), heading: direction, blockedBy: cause };
  }
  if (isPlayers) emit({ type: 'moved', step: moved.step });
  if (moved.step.held !== held)
    emit({ type: 'collected', item: state.grid.items[31 - Math.clz32(moved.step.held ^ held)] });
  return arrive(isPlayers ? { ...moved, status: 'playing' } : moved, emit, host);
}

const move = (state: MazeState, wanted: Direction, emit: Emit, host: HostRules): MazeState =>
  advance(state, intended(state.maze, state.step.cell, wanted), emit, host, true);

const nextDirection = ({ maze, step }: MazeState): Direction =>
  directionBetween(maze, step.cell, guideOf(maze).nextCell(step));

function help(state: MazeState, kind: 'hint' | 'solve', emit: Emit, host: HostRules): MazeState {
  const guide = guideOf(state.maze);
  const length = guide.movesLeft(state.step);
  if (length < 0) {
    emit({ type: 'no-route' });
    return { ...state, hint: -1 };
  }
  if (!length) return arrive(withSolverStopped(state), emit, host);
  if (kind === 'hint') {
    emit({ type: 'hinted', direction: nextDirection(state) });
    return { ...withSolverStopped(state), shown: true, hint: guide.nextCell(state.step) };
  }
  if (state.status === 'solving') return state;
  emit({ type: 'solving' });
  const pace = paceFor(length, SOLVER_STEP_MS);
  return { ...state, status: 'solving', shown: true, hint: undefined, pace };
}

function solveFurther(state: MazeState, emit: Emit, host: HostRules): MazeState {
  for (
    let left = state.pace!.stride;
    left && state.status === 'solving' && !state.awaitingCanWin;
    left--
  )
    state = advance(state, nextDirection(state), emit, host, false);
  return state;
}

export function step(
  state: MazeState,
  action: MazeAction,
  emit: Emit,
  host: HostRules = {},
): MazeState {
  const { status } = state;
  if (state.awaitingCanWin && !['answer', 'show', 'warn', 'lose'].includes(action.type))
    return state;
  switch (action.type) {
    case 'move':
      return move(state, action.direction, emit, host);
    case 'run':
      // A callback has moved the player, which ends the run.
      if (action.sofar && action.sofar.step !== state.step) return state;
      return move(state, action.direction, emit, host);
    case 'answer':
      if (isEnded(state) || !hasArrived(state.maze, state.step)) return state;
      if (!action.wins) emit({ type: 'refused' });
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
      return help(state, action.type, emit, host);
    case 'tick':
      return status === 'solving' ? solveFurther(state, emit, host) : state;
    case 'stop':
      if (status === 'solving') emit({ type: 'stopped' });
      return withSolverStopped(state);
    case 'show':
      return state.shown ? state : { ...state, shown: true };
  }
}

/** A run goes a step at a time, so that the host hears of each and may act on it. */
export function restOf(
  action: MazeAction,
  before: MazeState,
  { maze, step }: MazeState,
): Run | undefined {
  if (action.type !== 'run' || step.previous !== before.step) return;
  const from = action.sofar?.from ?? before.step.cell;
  // It stops at an item. And a ring with no junction would go on for ever.
  const direction =
    step.cell === from || step.held !== before.step.held ? undefined : onward(maze, step);
  return direction && { type: 'run', direction, sofar: { from, step } };
}

/** The player is warned ten seconds before the end, or when a third of the time is left. */
export const warningMsOf = (timeLimitMs: number): number => Math.min(10_000, timeLimitMs / 3);

export function alarmOf({
  timeLimitMs,
  warned,
}: MazeState): { atMs: number; action: MazeAction } | undefined {
  if (!timeLimitMs) return;
  return warned
    ? { atMs: timeLimitMs, action: { type: 'lose', cause: 'time' } }
    : { atMs: timeLimitMs - warningMsOf(timeLimitMs), action: { type: 'warn' } };
}
