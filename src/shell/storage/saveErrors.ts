import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';

export function reportSaveError<G extends GameTypes>(
  store: Store<G>,
  cause: 'invalid' | 'storage',
  error: Error | undefined,
): void {
  if (error) store.tell(() => store.options().onSaveError?.({ cause, error }));
}
