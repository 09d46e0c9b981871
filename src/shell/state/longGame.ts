import type { GameTypes } from './definition.js';
import type { Store } from './store.js';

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
