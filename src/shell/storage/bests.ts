import type { GameName, GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import type { StoredDefinition } from './definition.js';
import { openRecords, type GameRecords } from './record.js';

type Best = GameRecords['bests'][string];

/** Best results by kind of board. They last as long as the component, or as its storage. */
export interface Bests {
  get(kind: string): Best | null;
  /** Returns whether the entry beat an earlier best. */
  add(kind: string, entry: Best): boolean;
  load(): void;
}

export function createBests(game: GameName, storageKey: string | undefined): Bests {
  const known: GameRecords['bests'] = {};
  function merge(kind: string, entry: Best): boolean {
    const old = known[kind] as Best | undefined;
    const better = Object.entries(entry).filter(
      ([name, value]) => !old || (name === 'score' ? value > old[name] : value < old[name]),
    );
    if (better.length) known[kind] = { ...old, ...Object.fromEntries(better) };
    return !!old && better.length > 0;
  }
  function load(): void {
    const stored = storageKey ? openRecords(storageKey, game)?.bests : undefined;
    for (const kind in stored) merge(kind, stored[kind]);
  }
  return {
    get: (kind) => known[kind] ?? null,
    add(kind, entry) {
      // Another tab may have done better since.
      load();
      const beaten = merge(kind, entry);
      if (storageKey) openRecords(storageKey, game, (records) => (records.bests = known));
      return beaten;
    },
    load,
  };
}

/** Enters each result of a store among the bests, and keeps the store told of the one to beat. */
export function keepBests<G extends GameTypes>(
  store: Store<G>,
  definition: StoredDefinition<G>,
  bests: Bests,
): () => void {
  let last = store.get();
  function rank(): void {
    const before = last;
    const { state, result, round } = (last = store.get());
    const kind = definition.kindOf(state, last.speed);
    const entry = result && !before.result && round === before.round && definition.entryOf(result);
    const isRecord = entry ? bests.add(kind, { ...entry }) : last.isRecord;
    store.change({
      type: 'ranked',
      ranking: { best: bests.get(kind) as G['best'] | null, isRecord },
    });
  }
  bests.load();
  rank();
  return store.subscribe(rank);
}
