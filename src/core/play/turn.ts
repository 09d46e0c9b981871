import type { Maze } from '../grid.js';
import type { Turn } from '../types.js';
import { hasArrived, takeStep } from '../walk.js';
import { definitionOf, engineOf, type Blocked, type Played, type Walker } from './engine.js';

const NO_EFFECTS: Played['effects'] = [];

/**
 * The one way to play a turn: the game, a save that is loaded, the search and `verifyRoute` all
 * follow it. It changes nothing, so a rule that throws leaves the game as it was.
 */
export function playTurn(maze: Maze, walker: Walker, turn: Turn): Played | Blocked {
  if (maze.rules) return engineOf(maze).refereeOf(maze).play(walker, turn);
  const next = turn === 'wait' ? 'wall' : takeStep(maze, walker, turn);
  if (typeof next === 'string') return { blockedBy: next };
  const passed = [{ cell: next.cell, jumped: false }];
  return { turn, walker: next, passed, arrived: hasArrived(maze, next), effects: NO_EFFECTS };
}

/**
 * The same turn, if its arrival does not win after all: the player rests on the goal, and the rules
 * have their `afterTurn`, which may lose the game. New effects follow the turn's earlier ones.
 */
export const restOnGoal = (maze: Maze, played: Played): Played => ({
  ...(played.owesAfterTurn ? engineOf(maze).refereeOf(maze).rest(played) : played),
  arrived: false,
});

/**
 * Plays a list of turns, and ends early at one that is blocked. A turn that follows an arrival shows
 * that the goal was refused, so the list needs no other record of that.
 */
export function* playTurns(maze: Maze, walker: Walker, turns: readonly Turn[]): Iterable<Played> {
  for (let at = 0; at < turns.length; at++) {
    let played = playTurn(maze, walker, turns[at]);
    if (played.blockedBy) return;
    if (played.arrived && at < turns.length - 1) played = restOnGoal(maze, played);
    walker = played.walker;
    yield played;
  }
}

export const canWait = ({ rules = [] }: Maze): boolean =>
  rules.some((rule) => definitionOf(rule).canWait);

/** Every turn that is worth trying in a maze. */
export const turnsOf = (maze: Maze): readonly Turn[] =>
  canWait(maze) ? [...maze.lattice.directions, 'wait'] : maze.lattice.directions;
