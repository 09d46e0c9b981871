import { MazeError } from '../error.js';
import type { Maze } from '../grid.js';
import type { Turn } from '../types.js';
import type { Guide, Played, Walker } from './engine.js';
import { answerOf, MOST_STATES, namesOf, searchStates } from './search.js';

/** How many turns of earlier answers a guide keeps, beside those of the latest. */
const MOST_TURNS_KEPT = 4096;

/** What is known of one walker. */
interface Advice {
  readonly movesLeft: number;
  readonly turn?: Turn;
  readonly cell: number;
  readonly item: number;
  readonly gaveUp?: boolean;
}

const keyOf = ({ cell, held, states, lostTo }: Walker): string =>
  JSON.stringify([cell, held, states, lostTo]);

/** Of the items that a turn picks up, the one that it comes to first. */
const firstItemIn = ({ items }: Maze, { passed }: Played, heldBefore: number): number =>
  passed
    .map(({ cell }) => items!.findIndex((item) => item.cell === cell))
    .find((item) => item >= 0 && !(heldBefore & (1 << item)))!;

/**
 * It keeps the answers that it has found, and nothing of the searches. Every turn along an answer
 * is known from then on, so only a player who leaves it causes another search.
 */
export function createGuide(maze: Maze): Guide {
  const known = new Map<string, Advice>();

  function learnFrom(first: Walker): void {
    const { turns, gaveUp } = searchStates(maze, first);
    if (known.size > MOST_TURNS_KEPT) known.clear();
    if (!turns) {
      known.set(keyOf(first), { movesLeft: -1, cell: -1, item: -1, gaveUp });
      return;
    }
    const answer = answerOf(maze, first, turns);
    const walkers = [first, ...answer.map(({ walker }) => walker)];
    for (let at = turns.length, item = -1; at >= 0; at--) {
      const { cell, held } = walkers[at + 1] ?? walkers[at];
      if (held !== walkers[at].held) item = firstItemIn(maze, answer[at], walkers[at].held);
      known.set(keyOf(walkers[at]), { movesLeft: turns.length - at, turn: turns[at], cell, item });
    }
  }

  function adviceFor(walker: Walker): Advice {
    const key = keyOf(walker);
    if (!known.has(key)) learnFrom(walker);
    const advice = known.get(key)!;
    if (!advice.gaveUp) return advice;
    throw new MazeError(
      'too-slow',
      `The search for a win under ${namesOf(maze)} passed its budget of ${MOST_STATES} small states. Use fewer cells, pieces or coins.`,
    );
  }

  return {
    movesLeft: (walker) => adviceFor(walker).movesLeft,
    nextTurn: (walker) => adviceFor(walker).turn,
    nextCell: (walker) => adviceFor(walker).cell,
    nextItem: (walker) => adviceFor(walker).item,
  };
}
