import type { GameTypes } from './definition.js';
import { setPaused, type Store } from './store.js';

/** Calls `listener` when the page is hidden or unloaded. A phone may end a hidden page with no further word. */
export function onPageHidden(listener: () => void): () => void {
  const onVisibility = (): void => void (document.hidden && listener());
  document.addEventListener('visibilitychange', onVisibility);
  window.addEventListener('pagehide', listener);
  return () => {
    document.removeEventListener('visibilitychange', onVisibility);
    window.removeEventListener('pagehide', listener);
  };
}

/** It pauses under the host's own pause too, which may be lifted while the page is still hidden. */
export const pauseWhenHidden = <G extends GameTypes>(store: Store<G>): (() => void) =>
  onPageHidden(() => {
    if (store.definition.realTime && store.get().state.status === 'playing') setPaused(store, true);
  });
