import { WON } from './search.js';

const STATES_BETWEEN_PAUSES = 1024;

/** Every turn that an exhaustive search has made, between the states as it numbers them. */
export interface TurnGraph {
  add(from: number, to: number): void;
  /** Goes backwards from the wins, and gives 1 for each state that has one left. It yields now and then. */
  hopefulStates(): Generator<undefined, Uint8Array>;
}

/** The turns into one state are a linked list, so a million states need no million arrays. */
export function createTurnGraph(): TurnGraph {
  /** For each state, the last turn found that leads to it, or -1. */
  const lastTurns = [-1];
  /** For each turn, the state that it leaves, and the turn found before it that leads to the same state. */
  const sources: number[] = [];
  const earlierTurns: number[] = [];
  /** The states that are one turn from a win. */
  const winners: number[] = [];
  return {
    add(from, to) {
      if (to === WON) winners.push(from);
      if (to < 0) return;
      earlierTurns.push(lastTurns[to] ?? -1);
      lastTurns[to] = sources.push(from) - 1;
    },
    *hopefulStates() {
      const isHopeful = new Uint8Array(lastTurns.length);
      const waiting = [...winners];
      for (let count = 0; waiting.length;) {
        const state = waiting.pop()!;
        if (isHopeful[state]) continue;
        isHopeful[state] = 1;
        for (let turn = lastTurns[state]; turn >= 0; turn = earlierTurns[turn]) {
          waiting.push(sources[turn]);
        }
        if (++count % STATES_BETWEEN_PAUSES === 0) yield;
      }
      return isHopeful;
    },
  };
}
