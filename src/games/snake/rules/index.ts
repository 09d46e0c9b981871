import { isOpen, type Board } from '../../../core/board.js';
import { checkSize, checkTypes, checkWhole } from '../../../core/checks.js';
import { PLAIN_DIRECTIONS, STEP_X, STEP_Y } from '../../../core/direction.js';
import { refuse } from '../../../core/error.js';
import { below, createRandom, type Random } from '../../../core/random.js';
import type { Lattice } from '../../../core/shapes/lattice.js';
import type { Cell, Direction, MazeGrid, Size } from '../../../core/types.js';
import { cycleThrough, steerAlong } from './autopilot.js';
import { bareGround, BODY, FOOD, occupied, vacated, type Ground } from './ground.js';
import { FIRST_LENGTH, levelOf, MAX_SIDE, openLevel, type Level } from './level.js';
import { entryAt, tableOf, withEntry, type Table } from './table.js';

const FIRST_TICK_MS = 150;
const TICK_GAIN_MS = 20;
const SHORTEST_TICK_MS = 50;
/** Turns that may wait for their step. More would make the snake feel late. */
const QUEUED_TURNS = 3;
const MEALS_SHOWN = 4;

export interface SnakeSetup {
  readonly size?: Size;
  readonly grid?: MazeGrid;
  readonly foodCount?: number;
  readonly wrap?: boolean;
  readonly autoplay?: boolean;
}

export const SNAKE_DEFAULTS = {
  size: { cols: 40, rows: 28 },
  foodCount: 1,
  wrap: false,
  autoplay: false,
};

export interface SnakeState {
  readonly status: 'ready' | 'playing' | 'solving' | 'won' | 'lost';
  readonly setup: SnakeSetup;
  readonly seed: string;
  readonly lattice: Lattice;
  /** The walls of a given grid. */
  readonly board?: Board;
  readonly winningLength: number;
  readonly ground: Ground;
  /** A ring of the cells that the head has been on, by the number of its step. It is one longer than the board. */
  readonly trail: Table;
  readonly random: Random;
  readonly steps: number;
  readonly head: Cell;
  readonly heading: number;
  readonly turns: readonly number[];
  readonly length: number;
  /** The tail moved in the last step, which it does not after a meal. */
  readonly tailMoved: boolean;
  readonly food: readonly Cell[];
  /** The steps on which the latest meals were eaten. */
  readonly meals: readonly number[];
  readonly cause: 'wall' | 'self' | null;
  readonly cycle?: Int32Array;
}

export type SnakeAction = { type: 'move'; direction: Direction } | { type: 'tick' | 'autoplay' };
export type SnakeEvent =
  { type: 'started' | 'turned' | 'crashed' } | { type: 'ate'; length: number };

/** How often the pace has risen: at the 6th food, and every 5th after it. */
const stageOf = (length: number): number =>
  Math.max(0, Math.floor((length - FIRST_LENGTH - 1) / 5));

export const scoreOf = (length: number): number =>
  (length - FIRST_LENGTH) * (5 + 3 * stageOf(length));

export const tickMs = ({ length }: SnakeState): number =>
  Math.max(SHORTEST_TICK_MS, FIRST_TICK_MS - TICK_GAIN_MS * stageOf(length));

/** The cell of a segment, counted from the head. At `length` it is the cell that the tail last left. */
export const segment = ({ trail, steps, lattice }: SnakeState, back: number): number =>
  entryAt(trail, (steps - back) % (lattice.count + 1));

export const bodyOf = (state: SnakeState): number[] =>
  Array.from({ length: state.length }, (_, back) => segment(state, back));

/** Adds food on a cell drawn from the free ones, if there is any. */
function served(state: SnakeState): SnakeState {
  const { ground, lattice, food } = state;
  if (!ground.freeCount) return state;
  const random = state.random.slice();
  const cell = entryAt(ground.free, below(random, ground.freeCount));
  return {
    ...state,
    random,
    ground: occupied(ground, cell, FOOD),
    food: [...food, lattice.cellAt(cell)],
  };
}

function levelFor({ grid, size, wrap, autoplay }: SnakeSetup): Level {
  if (grid !== undefined) {
    if (size !== undefined) refuse('size', 'left out when grid is given', size);
    if (autoplay)
      refuse('autoplay', 'off when grid is given, since it needs an open board', autoplay);
    return levelOf(grid, !!wrap);
  }
  const [cols, rows] = checkSize(size ?? SNAKE_DEFAULTS.size, 8, MAX_SIDE);
  if (autoplay && (cols | rows) & 1)
    refuse('size', 'even on both sides for autoplay', { cols, rows });
  return openLevel(cols, rows);
}

export function begin(setup: SnakeSetup, seed: string): SnakeState {
  const foodCount = checkWhole('foodCount', setup.foodCount ?? SNAKE_DEFAULTS.foodCount, 1, 50);
  checkTypes('boolean', setup, 'wrap', 'autoplay');
  const { body, foodCells, ...level } = levelFor(setup);
  const { lattice } = level;
  const tailFirst = [...body].reverse();
  let ground = bareGround(lattice.count, foodCells);
  for (const cell of tailFirst) ground = occupied(ground, cell, BODY);
  let state: SnakeState = {
    ...level,
    status: 'ready',
    setup,
    seed,
    ground,
    trail: tableOf(lattice.count + 1, (at) => tailFirst[at] ?? 0),
    random: createRandom(seed, 'snake food'),
    steps: FIRST_LENGTH - 1,
    head: lattice.cellAt(body[0]),
    turns: [],
    length: FIRST_LENGTH,
    tailMoved: false,
    food: [],
    meals: [],
    cause: null,
  };
  for (let left = foodCount; left; left--) state = served(state);
  return state;
}

/** The cell that the head would enter, or -1 for a wall. */
function cellAhead({ lattice, board, head, setup }: SnakeState, heading: number): number {
  const { cols, rows, indexOf } = lattice;
  if (board && !isOpen(board, indexOf(head.x, head.y), heading)) return -1;
  const [x, y] = [head.x + STEP_X[heading], head.y + STEP_Y[heading]];
  return setup.wrap ? indexOf((x + cols) % cols, (y + rows) % rows) : indexOf(x, y);
}

/** What the head would run into on a cell. The one that the tail is leaving is safe. */
function crashOn(state: SnakeState, cell: number): SnakeState['cause'] {
  if (cell < 0) return 'wall';
  const isBody = entryAt(state.ground.places, cell) === BODY;
  return isBody && cell !== segment(state, state.length - 1) ? 'self' : null;
}

function advance(state: SnakeState, emit: (event: SnakeEvent) => void): SnakeState {
  const { lattice, ground, food, length } = state;
  const { indexOf } = lattice;
  const tail = segment(state, length - 1);
  const heading =
    state.status === 'solving'
      ? steerAlong(
          lattice,
          state.cycle!,
          segment(state, 0),
          tail,
          length,
          food.map(({ x, y }) => indexOf(x, y)),
        )
      : (state.turns[0] ?? state.heading);
  const cell = cellAhead(state, heading);
  const cause = crashOn(state, cell);
  if (cause) {
    emit({ type: 'crashed' });
    return { ...state, status: 'lost', heading, cause };
  }

  const eats = entryAt(ground.places, cell) === FOOD;
  const steps = state.steps + 1;
  const moved = {
    ...state,
    ground: occupied(eats ? ground : vacated(ground, tail), cell, BODY),
    trail: withEntry(state.trail, steps % (lattice.count + 1), cell),
    steps,
    head: lattice.cellAt(cell),
    heading,
    turns: state.turns.slice(1),
    tailMoved: !eats,
  };
  if (!eats) return moved;
  emit({ type: 'ate', length: length + 1 });
  return served({
    ...moved,
    status: length + 1 === state.winningLength ? 'won' : state.status,
    length: length + 1,
    meals: [...state.meals, steps].slice(-MEALS_SHOWN),
    food: food.filter((meal) => indexOf(meal.x, meal.y) !== cell),
  });
}

export function step(
  state: SnakeState,
  action: SnakeAction,
  emit: (event: SnakeEvent) => void,
): SnakeState {
  if (action.type === 'autoplay') {
    emit({ type: 'started' });
    const cycle = cycleThrough(
      state.lattice,
      bodyOf(state),
      createRandom(state.seed, 'snake cycle'),
    );
    return { ...state, status: 'solving', cycle };
  }
  if (action.type !== 'move') return advance(state, emit);
  const turn = PLAIN_DIRECTIONS.indexOf(action.direction);
  if (turn < 0) return state;
  // Any key starts the game, so the first makes no turn that would end it.
  const isFatalStart = state.status === 'ready' && crashOn(state, cellAhead(state, turn));
  // Each turn is judged against the one before it, not the present heading, so two cannot add up to a reversal.
  const isTurn =
    !isFatalStart &&
    (turn ^ (state.turns.at(-1) ?? state.heading)) & 1 &&
    state.turns.length < QUEUED_TURNS;
  if (!isTurn && state.status === 'playing') return state;
  emit({ type: state.status === 'playing' ? 'turned' : 'started' });
  return { ...state, status: 'playing', turns: isTurn ? [...state.turns, turn] : state.turns };
}
