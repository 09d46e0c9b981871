import type { Maze } from '../grid.js';
import { walkerAtStart } from '../walk.js';
import type { Played, Review } from './engine.js';
import { searchWithPauses } from './search.js';
import { createTurnGraph } from './turn-graph.js';
import { playTurns } from './turn.js';

/** Looks for a win first, since that takes a small part of the time that all the states may take. */
export function* review(maze: Maze): Generator<Review | undefined, Review> {
  const first = walkerAtStart(maze);
  const entered = new Uint8Array(maze.cells.length);
  entered[maze.start] = 1;
  const enter = ({ passed }: Played): void => passed.forEach(({ cell }) => (entered[cell] = 1));
  const { turns, gaveUp } = yield* searchWithPauses(maze, first, {
    onTurn: (_from, _to, played) => enter(played),
  });
  if (!turns) return gaveUp ? { answer: null, gaveUp } : { answer: null, entered };
  const answer = [...playTurns(maze, first, turns)];
  if (!turns.length) return { answer, entered };
  yield { answer };

  const graph = createTurnGraph();
  /** For each state, the cell on which the player rests. */
  const rests = [maze.start];
  const whole = yield* searchWithPauses(maze, first, {
    exhaustive: true,
    onTurn(from, to, played) {
      enter(played);
      graph.add(from, to);
      if (to >= 0) rests[to] = played.walker.cell;
    },
  });
  if (whole.gaveUp) return { answer, gaveUp: true };
  const isHopeful = yield* graph.hopefulStates();
  if (!isHopeful.includes(0)) return { answer, entered };
  const traps = new Uint8Array(maze.cells.length);
  for (const cell of rests) traps[cell] = 1;
  rests.forEach((cell, state) => isHopeful[state] && (traps[cell] = 0));
  return { answer, entered, traps };
}
