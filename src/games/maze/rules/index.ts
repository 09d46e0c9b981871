import { directionBetween, follow, openDirections } from '../../../core/board.js';
import { DIRECTIONS } from '../../../core/direction.js';
import { mazeOf, type Maze } from '../../../core/grid.js';
import { searchFrom, type SearchTree } from '../../../core/solvers/search.js';
import type { Cell, Direction, MazeGrid, MazeOptions } from '../../../core/types.js';
import { paceFor, type Pace } from '../../../shell/state/solverPace.js';

const SOLVER_STEP_MS = 90;

/** A place on the way walked. Each shares all earlier ones, so a move copies nothing. */
export interface Step {
  readonly cell: number;
  readonly position: Cell;
  readonly moves: number;
  readonly previous: Step | null;
}

export interface MazeState {
  readonly status: 'ready' | 'playing' | 'solving' | 'won';
  readonly grid: MazeGrid;
  readonly maze: Maze;
  readonly options: MazeOptions | null;
  readonly level: number;
  readonly step: Step;
  /** Every cell ever stood on. It only grows, and is shared by all states of one board. */
  readonly visited: { readonly set: Set<number>; readonly list: number[] };
  /** The player has seen part of the solution, which Restart cannot take back. */
  readonly shown: boolean;
  readonly undone: boolean;
  /** The cell that a hint points to; -1 when there is no route. */
  readonly hint?: number;
  /** The player stands on a goal, and the host has yet to say whether it wins. */
  readonly asking?: boolean;
  readonly pace?: Pace;
}

/** With `guarded`, a goal wins only once the host has answered. */
export type MazeAction =
  | { type: 'move'; direction: Direction; guarded: boolean }
  | { type: 'answer'; wins: boolean }
  | { type: 'tick' | 'undo' | 'hint' | 'solve' | 'stop' | 'show' };

export type MazeEvent =
  | { type: 'moved'; step: Step; direction: Direction }
  | { type: 'bumped' | 'hinted'; direction: Direction }
  | { type: 'arrived' | 'refused' | 'undone' | 'no-route' | 'solving' | 'stopped' };

const trees = new WeakMap<Maze, SearchTree>();

/** One search from the goals serves every hint and route on a board. It is made on first need. */
export function treeOf(maze: Maze): SearchTree {
  if (!trees.has(maze)) trees.set(maze, searchFrom(maze, maze.goals));
  return trees.get(maze)!;
}

export function visit({ visited }: MazeState, cell: number): void {
  if (visited.set.size < visited.set.add(cell).size) visited.list.push(cell);
}

export function enter(state: MazeState, previous: Step | null, cell: number): Step {
  visit(state, cell);
  return {
    cell,
    position: state.maze.lattice.cellAt(cell),
    moves: previous ? previous.moves + 1 : 0,
    previous,
  };
}

export function restart(state: MazeState): MazeState {
  const { grid, maze, options, level, visited, shown } = state;
  const status = maze.goals.includes(maze.start) ? 'won' : 'ready';
  return {
    grid,
    maze,
    options,
    level,
    visited,
    shown,
    status,
    undone: false,
    step: enter(state, null, maze.start),
  };
}

export function begin(grid: MazeGrid, options: MazeOptions | null = null, level = 1): MazeState {
  const visited = { set: new Set<number>(), list: [] as number[] };
  return restart({ grid, maze: mazeOf(grid), options, level, visited, shown: false } as MazeState);
}

/** The cells walked, from the start. */
export function cellsWalked(last: Step): Int32Array {
  const cells = new Int32Array(last.moves + 1);
  for (let step: Step | null = last; step; step = step.previous) cells[step.moves] = step.cell;
  return cells;
}

export function routeOf({ maze, step }: MazeState): Direction[] {
  const cells = cellsWalked(step);
  return Array.from(cells.subarray(1), (cell, at) => directionBetween(maze, cells[at], cell));
}

/** Where a corridor goes on after the last move; undefined at a junction, a dead end or a goal. */
export function onward({ maze, step }: MazeState): Direction | undefined {
  const ways = openDirections(maze, step.cell);
  if (ways.length !== 2 || maze.goals.includes(step.cell)) return;
  return ways.find((way) => follow(maze, step.cell, way) !== step.previous?.cell);
}

/**
 * The passage that a direction means. Where a cell has no side that way, as a hexagon has none
 * straight up, it is the only open passage next to that direction.
 */
function intended(maze: Maze, cell: number, direction: Direction): Direction {
  const { slots, neighbor, directions } = maze.lattice;
  if (directions.length === 4) return direction;
  for (let slot = 0; slot < slots; slot++) {
    if (neighbor(cell, slot) >= 0 && maze.lattice.direction(cell, slot) === direction)
      return direction;
  }
  const near = openDirections(maze, cell).filter((way) =>
    [1, 7].includes((DIRECTIONS.indexOf(way) - DIRECTIONS.indexOf(direction)) & 7),
  );
  return near.length === 1 ? near[0] : direction;
}

export function step(
  state: MazeState,
  action: MazeAction,
  emit: (event: MazeEvent) => void,
): MazeState {
  const { maze, status } = state;
  const { cell, previous } = state.step;
  if (action.type === 'show') return state.shown ? state : { ...state, shown: true };
  if (action.type === 'answer') {
    if (status === 'won' || !maze.goals.includes(cell)) return state;
    if (!action.wins) emit({ type: 'refused' });
    return { ...state, asking: false, status: action.wins ? 'won' : 'playing' };
  }
  if (state.asking) return state;
  const inHand: MazeState = status === 'solving' ? { ...state, status: 'playing' } : state;
  const arrive = (moved: MazeState, guarded: boolean): MazeState => {
    if (!maze.goals.includes(moved.step.cell)) return moved;
    if (!guarded) return { ...moved, status: 'won' };
    emit({ type: 'arrived' });
    return { ...moved, asking: true };
  };

  switch (action.type) {
    case 'move': {
      const direction = intended(maze, cell, action.direction);
      const to = follow(maze, cell, direction);
      if (to < 0) {
        emit({ type: 'bumped', direction });
        return inHand;
      }
      const next = enter(state, state.step, to);
      emit({ type: 'moved', step: next, direction });
      return arrive({ ...state, status: 'playing', step: next, hint: undefined }, action.guarded);
    }
    case 'undo':
      if (!previous) return inHand;
      emit({ type: 'undone' });
      return { ...inHand, step: previous, undone: true, hint: undefined };
    case 'stop':
      if (status === 'solving') emit({ type: 'stopped' });
      return inHand;
    case 'tick': {
      if (status !== 'solving') return state;
      const { parents, depths } = treeOf(maze);
      let next = state.step;
      for (let left = state.pace!.stride; left && depths[next.cell] > 1; left--) {
        next = enter(state, next, parents[next.cell]);
      }
      return arrive({ ...state, step: next }, true);
    }
    default: {
      const { parents, depths } = treeOf(maze);
      const length = depths[cell] - 1;
      if (length < 0) {
        emit({ type: 'no-route' });
        return { ...state, hint: -1 };
      }
      if (!length) return arrive(inHand, true);
      if (action.type === 'hint') {
        emit({ type: 'hinted', direction: directionBetween(maze, cell, parents[cell]) });
        return { ...inHand, shown: true, hint: parents[cell] };
      }
      if (status === 'solving') return state;
      emit({ type: 'solving' });
      return {
        ...state,
        status: 'solving',
        shown: true,
        hint: undefined,
        pace: paceFor(length, SOLVER_STEP_MS),
      };
    }
  }
}
