import type { GameName, GameTypes } from '../state/definition.js';
import { onPageHidden } from '../state/pageVisibility.js';
import { isRunning } from '../state/status.js';
import { openingOf, type Store } from '../state/store.js';
import { boardKey } from './boardKey.js';
import type { StoredDefinition } from './definition.js';
import { openRecords, type Save } from './record.js';

/** Writing costs as much as the run is long, so fast play shares a write. */
const WRITE_EVERY_MS = 400;
/** Games on other boards that are kept under the same key. */
const KEPT_SAVES = 5;

export interface Saver {
  read(): Save | undefined;
  /** Writes now, or soon if the last write was just now. */
  changed(): void;
  flush(): void;
  /** The host has passed the present seed back, so the game now belongs to that seed. */
  moveTo(origin: string | null): void;
}

export function createSaver(
  game: GameName,
  storageKey: string,
  board: string,
  origin: string | null,
  capture: () => Omit<Save, 'board' | 'origin'>,
): Saver {
  let filedUnder = origin;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waiting = false;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!waiting) return;
    waiting = false;
    openRecords(storageKey, game, (records) => {
      const others = records.saves.filter(
        (save) => save.board !== board || (save.origin !== origin && save.origin !== filedUnder),
      );
      records.saves = [{ board, origin, ...capture() }, ...others].slice(0, KEPT_SAVES);
    });
    filedUnder = origin;
  }
  function write(): void {
    const wrote = waiting;
    flush();
    if (wrote) timer = setTimeout(write, WRITE_EVERY_MS);
  }
  function changed(): void {
    waiting = true;
    if (timer === undefined) write();
  }

  return {
    read: () =>
      openRecords(storageKey, game)?.saves.find(
        (save) => save.board === board && (save.origin === origin || save.seed === origin),
      ),
    changed,
    flush,
    moveTo(next) {
      if (next === origin) return;
      origin = next;
      changed();
    },
  };
}

/** Resumes a store's game from storage, once, and keeps it there while the store is in use. */
export function keepSavedGame<G extends GameTypes>(
  store: Store<G>,
  definition: StoredDefinition<G>,
  storageKey: string,
): () => void {
  const { givenSetup } = store;
  const progress = definition.progress!;
  const origin = (): string | null => store.get().givenSeed;
  const saver = createSaver(definition.name, storageKey, boardKey(givenSetup), origin(), () => {
    const { boardSeed: seed, choices, state } = store.get();
    return { seed, choices, elapsedMs: store.elapsedMs(), progress: progress.save(state) };
  });
  const save = store.get().round === 1 && store.get().awaitingInput && saver.read();
  try {
    if (save) {
      const fresh = openingOf(definition, givenSetup, save.choices, save.seed);
      const state = progress.load(fresh.state, save.progress);
      store.change({ type: 'opened', opening: { ...fresh, state, elapsedMs: save.elapsedMs } });
    }
  } catch {
    // A save that does not fit its board gives way to a fresh game.
  }

  let last = store.get();
  function leave(): void {
    if (isRunning(last.status) && !last.awaitingInput) saver.changed();
    saver.flush();
  }
  const stops = [
    store.subscribe(() => {
      const before = last;
      last = store.get();
      saver.moveTo(origin());
      if (last.state !== before.state && !before.isPlaceholder) saver.changed();
    }),
    onPageHidden(leave),
    leave,
  ];
  return () => stops.forEach((stop) => stop());
}
