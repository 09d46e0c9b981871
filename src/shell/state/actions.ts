import { onPageHidden } from '../listeners.js';
import type { GameTypes } from './definition.js';
import type { Store } from './store.js';

export const setPaused = <G extends GameTypes>(store: Store<G> | null, paused: boolean): void =>
  store?.change({ type: 'player-paused', paused });

/** A real-time game must not run on while the player is elsewhere. */
export function pauseForLeaving<G extends GameTypes>(store: Store<G>): void {
  if (store.definition.realTime && store.get().status === 'playing') setPaused(store, true);
}

/**
 * Returns the clean-up of an effect, which pauses a game that is unmounted or hidden. StrictMode's
 * trial clean-up follows the effect at once, so it finds the same session, and pauses nothing.
 */
export function pauseOnCleanUp<G extends GameTypes>(store: Store<G>): () => void {
  const atFirst = store.get();
  return () => void (store.get() !== atFirst && pauseForLeaving(store));
}

/** It pauses under the host's own pause too, which may be lifted while the page is still hidden. */
export const pauseWhenHidden = <G extends GameTypes>(store: Store<G>): (() => void) =>
  onPageHidden(() => {
    if (store.definition.realTime && store.get().state.status === 'playing') setPaused(store, true);
  });

/** From here on, Restart and New game ask the player first. */
export const LONG_GAME_MOVES = 12;
export const LONG_GAME_MS = 10_000;

/** Whether a Restart, or else a New game, would throw away enough to be worth a question. */
export function isAtStake<G extends GameTypes>(
  store: Store<G>,
  action: 'restart' | 'new',
): boolean {
  const { definition } = store;
  const { state, result, choices } = store.get();
  const losesLevels = action === 'new' && wouldReset(choices, definition.newGameResets ?? {});
  return losesLevels || (!result && definition.isLong(state, store.elapsedMs()));
}

const wouldReset = (choices: object, resets: object): boolean =>
  Object.entries(choices).some(
    ([name, value]) => name in resets && value !== resets[name as keyof object],
  );
