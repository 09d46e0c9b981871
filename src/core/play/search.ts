import { MazeError } from '../error.js';
import type { Maze } from '../grid.js';
import type { Turn } from '../types.js';
import { hasArrived } from '../walk.js';
import type { Played, Walker } from './engine.js';
import { refereeOf } from './referee.js';
import { createStateTable } from './state-table.js';
import { createTurnMemory } from './turn-memory.js';
import { turnsOf } from './turn.js';

/**
 * A search's budget. Large states and long slides use it up sooner, which bounds memory and time.
 * The puzzle maker paces itself by the same count, so the two rates below decide boards.
 */
export const MOST_STATES = 1_000_000;
const CHARACTERS_PER_STATE = 32;
const STEPS_PER_STATE = 32;

const STATES_BETWEEN_PAUSES = 8;

/** Where a turn leads that ends the game. */
export const WON = -1;
export const LOST = -2;

export interface Search {
  /** The fewest turns that win; null if none do, or if it gave up first. */
  readonly turns: Turn[] | null;
  /** How much of its budget it has used, in states. */
  readonly cost: number;
  readonly gaveUp: boolean;
}

export interface SearchOptions {
  readonly budget?: number;
  /** Goes on after the first win, through every state that play can reach. */
  readonly exhaustive?: boolean;
  /** Told of each turn that can be made. States are numbered from 0 as they are found. */
  readonly onTurn?: (from: number, to: number, played: Played, before: Walker) => void;
}

/**
 * Breadth-first search over all that a walker can be, in a maze with rules. The puzzle maker works
 * on the answer that it finds, so the order in which it tries turns decides boards.
 */
export const searchStates = (maze: Maze, first: Walker, options: SearchOptions = {}): Search =>
  withoutPauses(searchWithPauses(maze, first, options));

export function withoutPauses<Result>(work: Generator<undefined, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The same search, which yields every few states so that its caller can do other work. */
export function* searchWithPauses(
  maze: Maze,
  first: Walker,
  options: SearchOptions,
): Generator<undefined, Search> {
  const { budget = MOST_STATES, exhaustive, onTurn } = options;
  if (first.lostTo) return { turns: null, cost: 0, gaveUp: false };
  if (hasArrived(maze, first)) return { turns: [], cost: 0, gaveUp: false };
  const choices = turnsOf(maze);
  const playAll = createTurnMemory(maze, choices);
  const table = createStateTable(maze.rules!.length);
  table.add(first);
  /** For each state, the state and the choice that first led to it, as one number. */
  const links = [-1];
  let winningLink = -1;
  let steps = 0;
  let cost = 0;

  for (let from = 0; from < links.length && cost <= budget; from++) {
    const walker = table.walkerAt(from);
    const all = playAll(walker);
    for (let choice = 0; choice < choices.length; choice++) {
      const played = all[choice];
      if (played.blockedBy) {
        steps += played.steps ?? 0;
        continue;
      }
      steps += played.passed.length;
      const link = from * choices.length + choice;
      const to = played.arrived ? WON : played.walker.lostTo ? LOST : table.add(played.walker);
      if (to === links.length) links.push(link);
      if (to === WON && winningLink < 0) winningLink = link;
      onTurn?.(from, to, played, walker);
    }
    cost = Math.max(
      links.length,
      table.textLength() / CHARACTERS_PER_STATE,
      steps / STEPS_PER_STATE,
    );
    if (winningLink >= 0 && !exhaustive) break;
    if (from % STATES_BETWEEN_PAUSES === 0) yield;
  }

  const turns: Turn[] = [];
  for (let link = winningLink; link >= 0; link = links[Math.floor(link / choices.length)]) {
    turns.push(choices[link % choices.length]);
  }
  const gaveUp = cost > budget && (exhaustive || !turns.length);
  return { turns: turns.length ? turns.reverse() : null, cost, gaveUp };
}

/** Plays the turns that a search has found. They win again, unless a rule has a memory or chance of its own. */
export function answerOf(maze: Maze, walker: Walker, turns: readonly Turn[]): Played[] {
  const { play } = refereeOf(maze);
  return turns.map((turn, at) => {
    const played = play(walker, turn, true);
    if (played.blockedBy || played.arrived !== (at === turns.length - 1)) {
      throw new MazeError(
        'invalid-option',
        `Under ${namesOf(maze)}, the same turns played out in two ways. A rule must use no chance, and keep all that it remembers in its state.`,
      );
    }
    walker = played.walker;
    return played;
  });
}

export const namesOf = ({ rules = [] }: Pick<Maze, 'rules'>): string =>
  `the rule${rules.length > 1 ? 's' : ''} ${rules.map(({ name }) => `"${name}"`).join(', ')}`;
