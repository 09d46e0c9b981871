import type { Maze } from '../grid.js';
import { walkerAtStart } from '../walk.js';
import type { Played, Review } from './engine.js';
import { searchWithPauses, WON } from './search.js';
import { playTurns } from './turn.js';

const STATES_BETWEEN_PAUSES = 1024;

/** Every turn that play can make. The turns into one state are a linked list, so a million states need no million arrays. */
interface TurnGraph {
  /** For each state, the cell on which the player rests. */
  readonly rests: number[];
  /** For each state, the last turn found that leads to it, or -1. */
  readonly lastTurns: number[];
  /** For each turn, the state that it leaves, and the turn found before it that leads to the same state. */
  readonly sources: number[];
  readonly earlierTurns: number[];
  /** The states that are one turn from a win. */
  readonly winners: number[];
}

/** Goes backwards from the wins. Whatever it never comes to is a state in which the player is stuck. */
function* trapsOf(maze: Maze, graph: TurnGraph): Generator<undefined, Uint8Array | undefined> {
  const { rests, lastTurns, sources, earlierTurns, winners } = graph;
  const traps = new Uint8Array(maze.cells.length);
  for (const cell of rests) traps[cell] = 1;
  const canWin = new Uint8Array(rests.length);
  let hopeful = 0;
  while (winners.length) {
    const state = winners.pop()!;
    if (canWin[state]) continue;
    canWin[state] = 1;
    traps[rests[state]] = 0;
    for (let turn = lastTurns[state]; turn >= 0; turn = earlierTurns[turn]) {
      winners.push(sources[turn]);
    }
    if (++hopeful % STATES_BETWEEN_PAUSES === 0) yield;
  }
  return hopeful < rests.length ? traps : undefined;
}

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

  const graph: TurnGraph = {
    rests: [maze.start],
    lastTurns: [-1],
    sources: [],
    earlierTurns: [],
    winners: [],
  };
  const whole = yield* searchWithPauses(maze, first, {
    exhaustive: true,
    onTurn(from, to, played) {
      enter(played);
      if (to === WON) graph.winners.push(from);
      if (to < 0) return;
      graph.rests[to] = played.walker.cell;
      graph.earlierTurns.push(graph.lastTurns[to] ?? -1);
      graph.lastTurns[to] = graph.sources.push(from) - 1;
    },
  });
  if (whole.gaveUp) return { answer, gaveUp: true };
  return { answer, entered, traps: yield* trapsOf(maze, graph) };
}
