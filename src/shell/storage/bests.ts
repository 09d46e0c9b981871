import { allOf, onPageHidden } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import { NO_RECORDS, type Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import type { StoredDefinition } from './definition.js';
import { bestOf, type StoredBest } from './format.js';
import type { GameStorage } from './record.js';

/** Best results by kind of board. They last as long as the component, or as its storage. */
export interface Bests {
  /** The same object for as long as nobody does better. */
  get(kind: string): StoredBest | null;
  add(kind: string, entry: StoredBest): void;
  /** Stores what has been added, and could not be stored before. */
  store(): void;
}

export function createBests(storage: GameStorage | undefined): Bests {
  const known = new Map<string, StoredBest>();
  const unstored = new Set<string>();

  function merge(kind: string, entry: StoredBest): void {
    const old = known.get(kind);
    const best = bestOf(old, entry);
    if (Object.keys(best).some((name) => best[name] !== old?.[name])) known.set(kind, best);
  }

  return {
    get(kind) {
      // Another tab may have done better since.
      const stored = storage?.read().bests[kind];
      if (stored) merge(kind, stored);
      return known.get(kind) ?? null;
    },
    add(kind, entry) {
      merge(kind, entry);
      unstored.add(kind);
    },
    store() {
      if (!unstored.size) return;
      const isStored = storage?.change(({ bests }) => {
        for (const kind of unstored) {
          const best = bestOf(bests[kind], known.get(kind)!);
          // The latest goes last.
          delete bests[kind];
          bests[kind] = best;
        }
      });
      if (isStored) unstored.clear();
    },
  };
}

/** A game counts with those at the lowest speed that it was played at. */
const countingSpeed = <G extends GameTypes>({ slowestSpeed, speed }: Session<G>): number =>
  slowestSpeed ?? speed;

/**
 * Enters a store's games among the bests as they end or are left, and keeps it told how they rank.
 * Returns an effect.
 */
export function keepBests<G extends GameTypes>(
  store: Store<G>,
  { kindOf, entryOf }: StoredDefinition<G>,
  bests: Bests,
): () => () => void {
  let last = store.get();
  /** The bests before this round first entered one. A game that was left and taken up again is not its own rival. */
  const rivals = new Map<string, StoredBest | null>();

  /** Returns the fields in which the game has beaten an earlier one, and leads. */
  function enter(session: Session<G>): readonly string[] {
    const entry = entryOf(session.state, session.result) as StoredBest | null;
    if (!entry) return NO_RECORDS;
    const kind = kindOf(session.state, countingSpeed(session));
    if (!rivals.has(kind)) rivals.set(kind, bests.get(kind));
    const rival = rivals.get(kind);
    bests.add(kind, entry);
    bests.store();
    const best = bests.get(kind)!;
    return Object.keys(entry).filter(
      (name) => rival && entry[name] === best[name] && entry[name] !== rival[name],
    );
  }
  function rank(records = store.get().records): void {
    const [best, bestToBeat] = [last.speed, countingSpeed(last)].map(
      (speed) => bests.get(kindOf(last.state, speed)) as G['best'] | null,
    );
    store.send({ type: 'rank', ranking: { best, bestToBeat, records } });
  }
  function watch(): void {
    const before = last;
    last = store.get();
    if (last.round !== before.round) {
      if (!before.result) enter(before);
      rivals.clear();
      rank();
    } else if (last.result !== before.result) {
      rank(enter(last));
    } else if (last.speed !== before.speed || last.slowestSpeed !== before.slowestSpeed) {
      rank();
    }
  }
  function leave(): void {
    if (!last.result) enter(last);
    bests.store();
    rank();
  }

  return () => {
    watch();
    rank();
    return allOf(store.subscribe(watch), onPageHidden(leave), leave);
  };
}
