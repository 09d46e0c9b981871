import { mazeOf, type Maze } from '../../../core/grid.js';
import type { Walker } from '../../../core/play/engine.js';
import { workingCopy } from '../../../core/solvers/guide.js';
import type { Pace } from '../../../core/solvers/pace.js';
import type { Cell, Direction, MazeGrid, MazeOptions } from '../../../core/types.js';
import { hasArrived, takeStep, walkerAtStart } from '../../../core/walk.js';

/** A place on the way walked. Each shares all earlier ones, so a move copies nothing. */
export interface Step extends Walker {
  readonly position: Cell;
  readonly moves: number;
  /** The move that led here, and the step that it was made from. Both are null at the start. */
  readonly direction: Direction | null;
  readonly previous: Step | null;
}

/** A cell that was entered, and all before it. Undo takes none away, so the fog stays lifted. */
export interface Visit {
  readonly cell: number;
  readonly count: number;
  readonly earlier: Visit | null;
}

export interface MazeState {
  readonly status: 'ready' | 'playing' | 'solving' | 'won' | 'lost';
  /** The seed of the first level; null for a given grid. */
  readonly seed: string | null;
  readonly cause?: 'host' | 'time';
  /** The last direction tried or faced. */
  readonly heading: Direction | null;
  /** The last move was blocked, by this. */
  readonly blockedBy?: MazeBumpCause;
  readonly grid: MazeGrid;
  readonly maze: Maze;
  readonly options: MazeOptions | null;
  readonly level: number;
  readonly step: Step;
  readonly visits: Visit;
  /** The player has seen part of the solution, which Restart cannot take back. */
  readonly shown: boolean;
  readonly undone: boolean;
  readonly timeLimitMs?: number;
  /** The player has been told that time is short. */
  readonly warned?: boolean;
  /** The cell that a hint points to; -1 when there is no route. */
  readonly hint?: number;
  /** The player stands on a goal, and the host has yet to say whether it wins. */
  readonly awaitingCanWin?: boolean;
  /** Where the solver took over, and how fast it walks. */
  readonly solvingFrom?: Step;
  readonly pace?: Pace;
}

export type MazeBumpCause = 'wall' | 'door' | 'host';

export const withVisit = (earlier: Visit | null, cell: number): Visit => ({
  cell,
  count: (earlier?.count ?? 0) + 1,
  earlier,
});

export function stepOf(
  maze: Maze,
  walker: Walker,
  previous: Step | null = null,
  direction: Direction | null = null,
): Step {
  const moves = previous ? previous.moves + 1 : 0;
  return {
    cell: walker.cell,
    held: walker.held,
    position: maze.lattice.cellAt(walker.cell),
    moves,
    direction,
    previous,
  };
}

/** The state after one step, with no regard to winning; or what is in the way. */
export function afterStep(state: MazeState, direction: Direction): MazeState | 'wall' | 'door' {
  const walker = takeStep(state.maze, state.step, direction);
  if (typeof walker === 'string') return walker;
  const step = stepOf(state.maze, walker, state.step, direction);
  return {
    ...state,
    step,
    visits: withVisit(state.visits, step.cell),
    heading: direction,
    hint: undefined,
    blockedBy: undefined,
  };
}

/** What a maze is played under, beyond its grid. Restart keeps `maze`, and with it the searches for Hint. */
type Terms = Partial<Pick<MazeState, 'seed' | 'options' | 'level' | 'timeLimitMs' | 'maze'>>;

export function begin(
  grid: MazeGrid,
  {
    seed = null,
    options = null,
    level = 1,
    timeLimitMs,
    maze = workingCopy(mazeOf(grid)),
  }: Terms = {},
): MazeState {
  const step = stepOf(maze, walkerAtStart(maze));
  const status = hasArrived(maze, step) ? 'won' : 'ready';
  const visits = withVisit(null, step.cell);
  return {
    status,
    seed,
    grid,
    maze,
    options,
    level,
    timeLimitMs,
    step,
    visits,
    heading: null,
    shown: false,
    undone: false,
  };
}

export const restart = (state: MazeState): MazeState => ({
  ...begin(state.grid, state),
  shown: state.shown,
});

/** The steps taken, from the start's own to the last. */
export function stepsOf({ step }: MazeState): Step[] {
  const steps = new Array<Step>(step.moves + 1);
  for (let at: Step | null = step; at; at = at.previous) steps[at.moves] = at;
  return steps;
}

export const routeOf = (state: MazeState): Direction[] =>
  stepsOf(state)
    .slice(1)
    .map(({ direction }) => direction!);
