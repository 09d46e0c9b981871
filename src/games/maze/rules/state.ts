import { MazeError } from '../../../core/error.js';
import { mazeOf, type Maze } from '../../../core/grid.js';
import {
  engineOf,
  type Blocked,
  type PassedCell,
  type PlacedArt,
  type Played,
  type ShownPiece,
  type Walker,
} from '../../../core/play/engine.js';
import { floorArt, shownPieces } from '../../../core/play/shown.js';
import { workingCopy } from '../../../core/solvers/guide.js';
import type { Pace } from '../../../core/solvers/pace.js';
import type { Cell, Direction, MazeGrid, MazeOptions, Turn } from '../../../core/types.js';
import { hasArrived, walkerAtStart } from '../../../core/walk.js';

/** What the rules show of a place on the way. */
interface Scene {
  readonly pieces: readonly ShownPiece[];
  /** A rule keeps the goal shut. */
  readonly isGoalShut: boolean;
}

/** A place on the way walked. Each shares all earlier ones, so a move copies nothing. */
export interface Step extends Walker {
  readonly position: Cell;
  readonly moves: number;
  /** The turn that led here, and the step that it was made from. Both are null at the start. */
  readonly turn: Turn | null;
  readonly previous: Step | null;
  /** All that happened in that turn. Without rules it is one plain step, and is not kept. */
  readonly played?: Played;
  readonly scene: Scene;
}

/** A cell that was entered, and all before it. Undo takes none away, so the fog stays lifted. */
export interface Visit {
  readonly cell: number;
  readonly count: number;
  readonly earlier: Visit | null;
}

/** The clock at one turn of a contest, and at all before it. */
export interface TurnTime {
  readonly atMs: number;
  readonly earlier: TurnTime | null;
}

/** The one attempt at a contest. */
export interface Attempt {
  /** The date of Start, by which tabs and saves know that they hold the same attempt; 0 before it. */
  readonly startedAt: number;
  readonly times: TurnTime | null;
}

export interface MazeState {
  readonly status: 'ready' | 'playing' | 'solving' | 'won' | 'lost';
  /** The seed of the first level; null for a given grid. */
  readonly seed: string | null;
  /** A rule's loss is the host's, and `step.lostTo` names the rule. */
  readonly cause?: 'host' | 'time';
  /** The last direction tried or faced. */
  readonly heading: Direction | null;
  /** The last move was blocked, by this. */
  readonly bump?: Bump;
  /** The last action failed in a rule, or in the search, and changed nothing else. */
  readonly fault?: MazeError;
  readonly grid: MazeGrid;
  readonly maze: Maze;
  readonly floor: readonly PlacedArt[];
  readonly options: MazeOptions | null;
  readonly level: number;
  readonly step: Step;
  readonly visits: Visit;
  /** The player has seen part of the solution, which Restart cannot take back. */
  readonly shown: boolean;
  readonly undone: boolean;
  readonly timeLimitMs?: number;
  /** Only a contest has one. */
  readonly attempt?: Attempt;
  /** The player has been told that time is short. */
  readonly warned?: boolean;
  /** The turn that a hint shows; null when no win is left. */
  readonly hint?: Turn | null;
  /** The player stands on a goal, and the host has yet to say whether it wins. */
  readonly awaitingCanWin?: boolean;
  /** Where the solver took over, and how fast it walks. */
  readonly solvingFrom?: Step;
  readonly pace?: Pace;
}

export interface Bump {
  readonly direction: Direction;
  readonly cause: 'wall' | 'door' | 'host';
  /** The rule that refused, if it was not `canMove`. */
  readonly rule?: string;
}

export const bumpOf = (direction: Direction, { blockedBy, rule }: Blocked): Bump =>
  blockedBy === 'rule' ? { direction, cause: 'host', rule } : { direction, cause: blockedBy };

const NO_SCENE: Scene = { pieces: [], isGoalShut: false };

/** Asked for as part of a turn, so that a rule which fails here fails the turn, and not a render. */
function sceneOf(maze: Maze, walker: Walker, previous: Step | null): Scene {
  if (!maze.rules) return NO_SCENE;
  if (previous && previous.states === walker.states) return previous.scene;
  const isGoalShut = !engineOf(maze)
    .refereeOf(maze)
    .allowsWin({ ...walker, lostTo: undefined });
  return { pieces: shownPieces(maze, walker), isGoalShut };
}

export const withVisit = (earlier: Visit | null, cell: number): Visit => ({
  cell,
  count: (earlier?.count ?? 0) + 1,
  earlier,
});

export function stepOf(
  maze: Maze,
  walker: Walker,
  previous: Step | null = null,
  played?: Played,
): Step {
  return {
    cell: walker.cell,
    held: walker.held,
    states: walker.states,
    lostTo: walker.lostTo,
    position: maze.lattice.cellAt(walker.cell),
    moves: previous ? previous.moves + 1 : 0,
    turn: played?.turn ?? null,
    previous,
    played: maze.rules && played,
    scene: sceneOf(maze, walker, previous),
  };
}

/** Every cell entered in the turn that led to a step. */
export const passedTo = ({ played, cell, previous }: Step): readonly PassedCell[] =>
  played?.passed ?? (previous ? [{ cell, jumped: false }] : []);

/** The state after a turn that was played from a step, with no regard to winning. */
export function afterTurn(state: MazeState, played: Played, from = state.step): MazeState {
  const { turn, walker, passed } = played;
  return {
    ...state,
    ...(walker.lostTo && { status: 'lost', cause: 'host' }),
    step: stepOf(state.maze, walker, from, played),
    visits: passed.reduce((visits, { cell }) => withVisit(visits, cell), state.visits),
    heading: turn === 'wait' ? state.heading : turn,
    hint: undefined,
    bump: undefined,
  };
}

/** What a maze is played under, beyond its grid. Restart keeps `maze`, and with it the searches for Hint. */
type Terms = Partial<
  Pick<MazeState, 'seed' | 'options' | 'level' | 'timeLimitMs' | 'maze' | 'floor'>
> & { readonly contest?: boolean };

export function begin(grid: MazeGrid, terms: Terms = {}): MazeState {
  const { seed = null, options = null, level = 1, timeLimitMs } = terms;
  const { maze = workingCopy(mazeOf(grid)), floor = floorArt(maze) } = terms;
  const step = stepOf(maze, walkerAtStart(maze));
  return {
    status: hasArrived(maze, step) ? 'won' : 'ready',
    seed,
    grid,
    maze,
    floor,
    options,
    level,
    timeLimitMs,
    attempt: terms.contest ? { startedAt: 0, times: null } : undefined,
    step,
    visits: withVisit(null, step.cell),
    heading: null,
    shown: false,
    undone: false,
  };
}

export const restart = (state: MazeState): MazeState => ({
  ...begin(state.grid, { ...state, contest: !!state.attempt }),
  shown: state.shown,
});

/** The steps taken, from the start's own to the last. */
export function stepsOf({ step }: MazeState): Step[] {
  const steps = new Array<Step>(step.moves + 1);
  for (let at: Step | null = step; at; at = at.previous) steps[at.moves] = at;
  return steps;
}

export const turnsMade = (state: MazeState): Turn[] =>
  stepsOf(state)
    .slice(1)
    .map(({ turn }) => turn!);

export const routeOf = (state: MazeState): Direction[] =>
  turnsMade(state).filter((turn) => turn !== 'wait');
