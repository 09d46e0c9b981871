import { allOf, onPageHidden } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import { boardKey, setupOfKey } from './boardKey.js';
import type { StoredDefinition } from './definition.js';
import { bestOf, type GameStorage, type StoredBest } from './record.js';
import { reportSaveError } from './save.js';

/** Best results by kind of board. They last as long as the component, or as its storage. */
export interface Bests {
  get(kind: string): StoredBest | null;
  /** Returns whether the entry beat an earlier best, and what kept it from being stored. */
  add(kind: string, entry: StoredBest): { isRecord: boolean; error?: Error };
  load(): void;
}

export function createBests<G extends GameTypes>(
  { canonical }: StoredDefinition<G>,
  storage: GameStorage | undefined,
): Bests {
  const known = new Map<string, StoredBest>();
  // The puzzle's kinds are no list of options, and have one spelling.
  const plain = (kind: string): string =>
    kind.includes('=') ? boardKey(canonical(setupOfKey(kind))) : kind;

  /** Returns whether the entry is any better than what was known. */
  function merge(kind: string, entry: StoredBest): boolean {
    const old = known.get(plain(kind));
    const best = bestOf(old, entry);
    const isBetter = Object.keys(best).some((name) => best[name] !== old?.[name]);
    if (isBetter) known.set(plain(kind), best);
    return isBetter;
  }
  function load(): void {
    for (const [kind, entry] of Object.entries(storage?.read()?.bests ?? {})) merge(kind, entry);
  }
  const get = (kind: string): StoredBest | null => known.get(plain(kind)) ?? null;

  return {
    get,
    load,
    add(kind, entry) {
      // Another tab may have done better since.
      load();
      const isFirst = !get(kind);
      const isBetter = merge(kind, entry);
      const error = storage?.change(({ bests }) => {
        for (const other in bests) if (plain(other) === plain(kind)) delete bests[other];
        bests[kind] = get(kind)!;
      });
      return { isRecord: isBetter && !isFirst, error };
    },
  };
}

/** A game counts with those at the lowest speed that it was played at. */
const countingSpeed = <G extends GameTypes>({ slowestSpeed, speed }: Session<G>): number =>
  slowestSpeed ?? speed;

/** Enters a store's games among the bests as they end or are left, and keeps it told how they rank. */
export function keepBests<G extends GameTypes>(
  store: Store<G>,
  definition: StoredDefinition<G>,
  bests: Bests,
): () => void {
  const { kindOf, entryOf } = definition;
  let last = store.get();
  let isRecord = last.isRecord;

  function enter(session: Session<G>): void {
    const entry = entryOf(session.state, session.result);
    if (!entry) return;
    const added = bests.add(kindOf(session.state, countingSpeed(session)), { ...entry });
    isRecord ||= added.isRecord;
    reportSaveError(store, 'storage', added.error);
  }
  function rank(): void {
    const [best, bestToBeat] = [last.speed, countingSpeed(last)].map(
      (speed) => bests.get(kindOf(last.state, speed)) as G['best'] | null,
    );
    store.change({ type: 'ranked', ranking: { best, bestToBeat, isRecord } });
  }
  function leave(): void {
    if (!last.result) enter(last);
    rank();
  }
  function watch(): void {
    const before = last;
    last = store.get();
    if (last.round !== before.round) {
      if (!before.result) enter(before);
      isRecord = false;
    } else if (last.result !== before.result) {
      enter(last);
    } else if (last.speed === before.speed && last.slowestSpeed === before.slowestSpeed) {
      return;
    }
    rank();
  }

  bests.load();
  rank();
  return allOf(store.subscribe(watch), onPageHidden(leave), leave);
}
