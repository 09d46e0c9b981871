import { exists } from '../../core/board.js';
import { DIRECTIONS, TURNS } from '../../core/direction.js';
import { DEFAULT_PUZZLE_SIZE } from '../../core/generate.js';
import { playTurns, restOnGoal } from '../../core/play/turn.js';
import { hasArrived } from '../../core/walk.js';
import { shortSize, withoutDefaults } from '../../shell/state/boardKey.js';
import type { Progress } from '../../shell/storage/progress.js';
import { inAttempt, timesOf } from './rules/contest.js';
import { DIFFICULTY_SIZES, hasRules, valueOfDifficulty, type MazeSetup } from './rules/levels.js';
import {
  afterTurn,
  passedTo,
  stepsOf,
  withVisit,
  type MazeState,
  type Visit,
} from './rules/state.js';

/** A start or a goal is left out only where it is the default at every level. */
export function canonical({ difficulty, ...setup }: MazeSetup): MazeSetup {
  const { grid, mask, shape, levels, timeLimitMs, contest } = setup;
  if (grid) return withoutDefaults<MazeSetup>({ grid, timeLimitMs, contest }, { contest: false });
  const defaults: MazeSetup = {
    algorithm: 'backtracker',
    shape: 'square',
    loops: 0,
    coins: 0,
    doors: 0,
    weave: 0,
    levels: false,
    level: 1,
    contest: false,
  };
  if (hasRules(setup)) {
    const challenge = setup.challenge ?? valueOfDifficulty(setup, difficulty);
    const puzzle = { ...defaults, challenge: valueOfDifficulty(setup) };
    if (mask) return withoutDefaults({ ...setup, challenge }, puzzle);
    return withoutDefaults(
      { ...setup, challenge, size: shortSize(setup.size) },
      { ...puzzle, size: DEFAULT_PUZZLE_SIZE },
    );
  }
  delete setup.rules;
  const given = setup.size ?? (difficulty && DIFFICULTY_SIZES[difficulty]);
  // With a mask, a number is the longer side, and no size is the mask's own.
  if (mask) return withoutDefaults({ ...setup, size: given }, defaults);

  const size = shortSize(given) ?? DIFFICULTY_SIZES.medium;
  const { cols, rows } = typeof size === 'object' ? size : { cols: size, rows: size };
  const origin = { x: 0, y: 0 };
  const round = shape === 'circle';
  const far = levels ? undefined : { x: round ? 0 : cols - 1, y: rows - 1 };
  return withoutDefaults(
    { ...setup, size },
    {
      ...defaults,
      size: DIFFICULTY_SIZES.medium,
      start: round ? far : origin,
      goal: round ? origin : far,
    },
  );
}

export function progressOf(state: MazeState): Progress {
  const { status, cause, shown, undone, heading, attempt } = state;
  const steps = stepsOf(state);
  const explored = new Set<number>();
  // Without Undo, a plain maze has no cell visited that is off the route.
  if (state.maze.rules || state.visits.count > steps.length) {
    for (let visit: Visit | null = state.visits; visit; visit = visit.earlier)
      explored.add(visit.cell);
    for (const { cell } of [steps[0], ...steps.flatMap(passedTo)]) explored.delete(cell);
  }
  return {
    status: status === 'solving' ? 'playing' : status === 'lost' ? `lost-${cause!}` : status,
    heading: DIRECTIONS.indexOf(heading!),
    shown,
    undone,
    moves: steps.slice(1).map(({ turn }) => TURNS.indexOf(turn!)),
    explored: [...explored],
    times: attempt && { startedAt: attempt.startedAt, movesMs: timesOf(attempt) },
  };
}

export function replay(
  fresh: MazeState,
  { moves, explored, status, shown, undone, heading, times }: Progress,
): MazeState | null {
  const { maze } = fresh;
  let state = fresh;
  const turns = moves.map((move) => TURNS[move]);
  if (!turns.every(Boolean)) return null;
  for (const played of playTurns(maze, fresh.step, turns)) {
    // A game that stands on an open goal, and is not won, was refused by `canWin`.
    const isRefused = played.arrived && status !== 'won';
    state = afterTurn(state, isRefused ? restOnGoal(maze, played) : played);
  }
  const isSound =
    state.step.moves === moves.length &&
    status !== 'unshuffled' &&
    !times === !fresh.attempt &&
    (!state.step.lostTo || status === 'lost-host') &&
    (status === 'won' ? hasArrived(maze, state.step) : fresh.status === 'ready') &&
    (status !== 'ready' || !moves.length) &&
    explored.every((cell) => cell < maze.lattice.count && exists(maze, cell));
  if (!isSound) return null;
  state = {
    ...state,
    ...(status === 'lost-host' || status === 'lost-time'
      ? { status: 'lost', cause: status === 'lost-time' ? 'time' : 'host' }
      : { status }),
    visits: explored.reduce(withVisit, state.visits),
    heading: DIRECTIONS[heading!] ?? state.heading,
    shown,
    undone,
  };
  return times ? inAttempt(state, times.startedAt, times.movesMs) : state;
}
