import { checkSize, checkTypes } from '../../../core/checks.js';
import { PLAIN_DIRECTIONS } from '../../../core/direction.js';
import { slotToward, type Lattice } from '../../../core/shapes/lattice.js';
import { square } from '../../../core/shapes/square.js';
import { paceFor, type Pace } from '../../../core/solvers/pace.js';
import type { Direction, Size } from '../../../core/types.js';
import { afterSliding, inOrder, isSolved, MAX_SIDE, MIN_SIDE, shuffled } from './tiles.js';

const SOLVER_STEP_MS = 220;

export interface PuzzleSetup {
  readonly size?: Size;
  readonly autoStart?: boolean;
}

export const PUZZLE_DEFAULTS = { size: 3, autoStart: false };

/** Tiles in a row. Lists share their tails, so a move copies none. */
export interface TileList {
  readonly tile: number;
  readonly rest: TileList | null;
}

export interface PuzzleState {
  readonly status: 'ready' | 'playing' | 'solving' | 'won';
  readonly seed: string;
  readonly lattice: Lattice;
  readonly shuffle: readonly number[];
  /** False while the finished picture waits for Start. */
  readonly started: boolean;
  readonly tiles: readonly number[];
  readonly moves: number;
  /** The tiles slid, latest first. */
  readonly history: TileList | null;
  /** The clock starts with the first tile slid, and not with the shuffle. */
  readonly clockWaits: boolean;
  /** The player has seen part of a solution, which Restart cannot take back. */
  readonly shown: boolean;
  readonly undone: boolean;
  /** A solution from here. It is kept while it is followed, so that hints never lead in circles. */
  readonly plan?: TileList | null;
  readonly pace?: Pace;
  readonly hinting?: boolean;
}

export type PuzzleAction =
  | { type: 'move'; direction: Direction }
  | { type: 'slide'; tile: number }
  | { type: 'plan'; tiles: readonly number[]; moves: readonly number[] }
  | { type: 'start' | 'tick' | 'undo' | 'hint' | 'solve' | 'stop' };

export type PuzzleEvent =
  | { type: 'moved' | 'undone' | 'hinted'; tile: number; direction: Direction; moves: number }
  | { type: 'shuffled' | 'bumped' | 'solving' | 'stopped' };

export function begin(setup: PuzzleSetup, seed: string, again?: boolean): PuzzleState {
  const [cols, rows] = checkSize(setup.size ?? PUZZLE_DEFAULTS.size, MIN_SIDE, MAX_SIDE);
  checkTypes('boolean', setup, 'autoStart');
  const started = !!(setup.autoStart || again);
  return restart({
    seed,
    lattice: square(cols, rows),
    shuffle: shuffled(cols, rows, seed),
    started,
    shown: false,
  });
}

export function restart({
  seed,
  lattice,
  shuffle,
  started,
  shown,
}: Pick<PuzzleState, 'seed' | 'lattice' | 'shuffle' | 'started' | 'shown'>): PuzzleState {
  const tiles = started ? shuffle : inOrder(lattice.count);
  return {
    status: 'ready',
    seed,
    lattice,
    shuffle,
    started,
    shown,
    tiles,
    moves: 0,
    history: null,
    clockWaits: true,
    undone: false,
  };
}

/** The way that a tile beside the blank would slide. */
export const directionOf = ({ lattice, tiles }: PuzzleState, tile: number): Direction =>
  PLAIN_DIRECTIONS[slotToward(lattice, tiles.indexOf(tile), tiles.indexOf(0))];

/** The tile that a push in some direction would slide. */
export const tilePushed = (
  { lattice, tiles }: PuzzleState,
  direction: Direction,
): number | undefined =>
  PLAIN_DIRECTIONS.includes(direction)
    ? tiles[lattice.neighbor(tiles.indexOf(0), PLAIN_DIRECTIONS.indexOf(direction) ^ 2)]
    : undefined;

/** Slides a tile that is beside the blank. */
export function play(state: PuzzleState, tile: number): PuzzleState {
  const tiles = afterSliding(state.tiles, tile);
  return {
    ...state,
    status: isSolved(tiles) ? 'won' : state.status === 'solving' ? 'solving' : 'playing',
    tiles,
    moves: state.moves + 1,
    history: { tile, rest: state.history },
    clockWaits: false,
    plan: state.plan?.tile === tile ? state.plan.rest : null,
    hinting: false,
  };
}

/** The tiles from the blank to a tile in its row or column, in the order that they slide. */
function runTo({ lattice, tiles }: PuzzleState, tile: number): number[] {
  for (let slot = 0; tile && slot < 4; slot++) {
    const run = [];
    for (let cell = tiles.indexOf(0); (cell = lattice.neighbor(cell, slot)) >= 0;) {
      run.push(tiles[cell]);
      if (tiles[cell] === tile) return run;
    }
  }
  return [];
}

export function step(
  state: PuzzleState,
  action: PuzzleAction,
  emit: (event: PuzzleEvent) => void,
): PuzzleState {
  const { status, history, plan } = state;
  if (!state.started) {
    if (action.type !== 'start') return state;
    emit({ type: 'shuffled' });
    return { ...state, status: 'playing', started: true, tiles: state.shuffle };
  }
  const withSolverStopped: PuzzleState =
    status === 'solving' ? { ...state, status: 'playing' } : state;
  const tell = (type: 'moved' | 'undone' | 'hinted', now: PuzzleState, tile: number): void =>
    emit({
      type,
      tile,
      direction: directionOf(now, tile),
      moves: now.moves + (type === 'undone' ? -1 : 1),
    });

  switch (action.type) {
    case 'move':
    case 'slide': {
      const run = runTo(
        state,
        action.type === 'slide' ? action.tile : (tilePushed(state, action.direction) ?? 0),
      );
      if (!run.length) emit({ type: 'bumped' });
      return run.reduce((now, tile) => {
        tell('moved', now, tile);
        return play(now, tile);
      }, withSolverStopped);
    }
    case 'undo':
      if (!history) return withSolverStopped;
      tell('undone', state, history.tile);
      return {
        ...play(withSolverStopped, history.tile),
        moves: state.moves - 1,
        history: history.rest,
        undone: true,
      };
    case 'hint':
      if (plan) tell('hinted', state, plan.tile);
      return { ...withSolverStopped, shown: true, hinting: true };
    case 'solve':
      emit({ type: 'solving' });
      return { ...state, status: 'solving', shown: true, hinting: false };
    case 'plan': {
      if (action.tiles !== state.tiles) return state;
      if (state.hinting) tell('hinted', state, action.moves[0]);
      const found = action.moves.reduceRight<TileList | null>(
        (rest, tile) => ({ tile, rest }),
        null,
      );
      return { ...state, plan: found, pace: paceFor(action.moves.length, SOLVER_STEP_MS) };
    }
    case 'tick':
      for (let left = state.pace!.stride; left && state.plan; left--)
        state = play(state, state.plan.tile);
      return state;
    case 'stop':
      if (status === 'solving') emit({ type: 'stopped' });
      return withSolverStopped;
    case 'start':
      return state;
  }
}
