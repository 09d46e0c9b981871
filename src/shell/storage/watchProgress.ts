import type { GameTypes } from '../state/definition.js';
import { allOf } from '../state/listeners.js';
import { onPageHidden } from '../state/pageVisibility.js';
import type { Store } from '../state/store.js';

/** Writing costs as much as the run is long, so fast play shares a write. */
const WRITE_EVERY_MS = 400;

/**
 * Calls `write` once a game is the player's own work: after changes, and on leaving if the clock
 * has run on since. `onlyTime` tells that nobody has acted since the last write.
 */
export function watchProgress<G extends GameTypes>(
  store: Store<G>,
  write: (onlyTime: boolean) => void,
): () => void {
  let written = { ...store.get(), elapsedMs: store.elapsedMs() };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function writeIfNeeded(leaving: boolean): void {
    const now = { ...store.get(), elapsedMs: store.elapsedMs() };
    const onlyTime = now.inputs === written.inputs && now.givenSeed === written.givenSeed;
    const isSame = now.state === written.state && now.givenSeed === written.givenSeed;
    timer = undefined;
    if (now.source !== 'player' || (isSame && (!leaving || now.elapsedMs === written.elapsedMs)))
      return;
    written = now;
    if (!leaving) timer = setTimeout(writeIfNeeded, WRITE_EVERY_MS, false);
    write(onlyTime || isSame);
  }
  function leave(): void {
    clearTimeout(timer);
    writeIfNeeded(true);
  }

  return allOf(
    store.onEvents(() => timer ?? writeIfNeeded(false)),
    onPageHidden(leave),
    leave,
  );
}
