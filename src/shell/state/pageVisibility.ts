import type { GameTypes } from './definition.js';
import { allOf, listen } from './listeners.js';
import { setPaused, type Store } from './store.js';

/** Calls `listener` when the page is hidden or unloaded. A phone may end a hidden page with no further word. */
export const onPageHidden = (listener: () => void): (() => void) =>
  allOf(
    listen(document, ['visibilitychange'], () => document.hidden && listener()),
    listen(window, ['pagehide'], listener),
  );

/** Calls `listener` when the player comes back from another tab or window. */
export const onPageShown = (listener: () => void): (() => void) =>
  allOf(
    listen(document, ['visibilitychange'], () => document.hidden || listener()),
    listen(window, ['focus'], listener),
  );

/** It pauses under the host's own pause too, which may be lifted while the page is still hidden. */
export const pauseWhenHidden = <G extends GameTypes>(store: Store<G>): (() => void) =>
  onPageHidden(() => {
    if (store.definition.realTime && store.get().state.status === 'playing') setPaused(store, true);
  });
