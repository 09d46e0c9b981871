// When a game is written, and how a write that fails is told.
import { allOf, onPageHidden } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';

/** Writing costs as much as the run is long, so fast play shares a write. */
const WRITE_EVERY_MS = 400;

/** Calls `write` after changes and on leaving, once a game is the player's own work. Returns the way to stop. */
export function autosave<G extends GameTypes>(
  store: Store<G>,
  write: (isLeaving: boolean) => void,
): () => void {
  let last = store.get();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function writeChanges(): void {
    const before = last;
    last = store.get();
    timer = undefined;
    const hasChanged = last.state !== before.state || last.givenSeed !== before.givenSeed;
    if (!hasChanged || last.source !== 'player') return;
    timer = setTimeout(writeChanges, WRITE_EVERY_MS);
    write(false);
  }
  function leave(): void {
    clearTimeout(timer);
    last = store.get();
    timer = undefined;
    if (last.source === 'player') write(true);
  }

  return allOf(
    store.onEvents(() => timer ?? writeChanges()),
    onPageHidden(leave),
    leave,
  );
}

/** Runs writes, and returns whether each worked. `onError` hears of a failure, unless the write before it failed too. */
export function createWriteGuard(onError: (error: Error) => void): (write: () => void) => boolean {
  let isFailing = false;
  return (write) => {
    const wasFailing = isFailing;
    try {
      write();
      isFailing = false;
    } catch (error) {
      isFailing = true;
      if (!wasFailing) onError(error as Error);
    }
    return !isFailing;
  };
}

export const reportSaveError = <G extends GameTypes>(
  store: Store<G> | undefined,
  event: { cause: 'invalid' | 'storage'; error: Error },
): void => store?.send({ type: 'call-back', callback: () => store.options().onSaveError?.(event) });
