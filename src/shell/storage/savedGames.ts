import type { GameName } from '../state/definition.js';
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
