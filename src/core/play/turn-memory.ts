import { MazeError, orRefusal } from '../error.js';
import type { Maze } from '../grid.js';
import type { Turn } from '../types.js';
import type { Blocked, Played, Walker } from './engine.js';
import { refereeOf } from './referee.js';
import { createStateTable } from './state-table.js';

/** In cells passed, states, and the characters of those. Beyond it all turns are played afresh, which bounds the memory. */
const MOST_KEPT = 100_000;

type Outcome = Played | Blocked;

/** The same turn, by someone who held these items too. */
function withItems({ turn, walker, passed, effects }: Played, items: number): Played {
  const { cell, held, states, lostTo } = walker;
  const after = { cell, held: held | items, states, lostTo };
  return { turn, walker: after, passed, arrived: false, effects, owesAfterTurn: false };
}

/**
 * Returns a function that silently plays each of `turns` from a walker. Every coin doubles the states
 * of a search, but rules never see coins. So most turns are played once for all sets of coins.
 */
export function createTurnMemory(
  maze: Maze,
  turns: readonly Turn[],
): (walker: Walker) => Outcome[] {
  const { play } = refereeOf(maze);
  const playAll = (walker: Walker): Outcome[] => turns.map((turn) => play(walker, turn, true));
  const coins = (maze.items ?? []).reduce(
    (bits, { kind }, at) => (kind === 'coin' ? bits | (1 << at) : bits),
    0,
  );
  if (!coins) return playAll;

  const goals = new Set(maze.goals);
  const table = createStateTable(maze.rules!.length);
  /** By the number of a walker without coins. There is none where coins matter. */
  const known: (Outcome | undefined)[][] = [];
  let kept = 0;

  /** Coins open a goal, and change how soon an endless slide is seen to repeat. */
  function learn(walker: Walker): (Outcome | undefined)[] {
    const all = orRefusal(() => playAll(walker));
    // Without coins a slide goes on past the goal, where a rule may fail that real play never asks.
    if (all instanceof MazeError) {
      kept = Infinity;
      return turns.map(() => undefined);
    }
    return all.map((played) => {
      kept += walker.states!.length + (played.blockedBy ? 0 : played.passed.length);
      const coinsMatter = played.blockedBy
        ? played.steps
        : [walker, ...played.passed].some(({ cell }) => goals.has(cell));
      return coinsMatter ? undefined : played;
    });
  }

  return (walker) => {
    if (kept + table.textLength() > MOST_KEPT) return playAll(walker);
    const { cell, held, states } = walker;
    const withoutCoins = { cell, held: held & ~coins, states, lostTo: undefined };
    return (known[table.add(withoutCoins)] ??= learn(withoutCoins)).map((played, at) => {
      if (!played) return play(walker, turns[at], true);
      return played.blockedBy ? played : withItems(played, held);
    });
  };
}
