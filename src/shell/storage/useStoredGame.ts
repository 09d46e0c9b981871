'use client';
import { useMemo } from 'react';
import { MazeError } from '../../core/error.js';
import { useBeforePaint, useIncremental, useLatest } from '../hooks.js';
import { allOf } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import { useStore, type Resume } from '../state/useStore.js';
import { createBests, keepBests } from './bests.js';
import type { StoredDefinition } from './definition.js';
import { storageFor, type GameStorage } from './record.js';
import { reportSaveError } from './writing.js';

/** How a game keeps more than its bests. */
export interface Keeping<G extends GameTypes> {
  readonly resume: Resume<G>;
  /** It must be stable, since its effects know what they have stored. */
  readonly effectsFor: (store: Store<G>, storage: GameStorage | undefined) => (() => () => void)[];
}

/** A store whose bests are kept. */
export function useStoredGame<G extends GameTypes>(
  definition: StoredDefinition<G>,
  options: G['options'],
  { resume, effectsFor }: Partial<Keeping<G>> = {},
): Store<G> | MazeError {
  const outcome = useStore(definition, options, resume);
  // While the options are bad the game is kept, and so is what it knows of storage.
  const store = useIncremental<Store<G> | undefined>((last) =>
    outcome instanceof MazeError ? last : outcome,
  );
  const isRefused = store !== outcome;
  const getStore = useLatest(store);
  const storageKey = isRefused ? store?.options().storageKey : options.storageKey;

  const [storage, bests] = useMemo(() => {
    const onError = (error: Error): void =>
      reportSaveError(getStore(), { cause: 'storage', error });
    const storage = storageKey ? storageFor(storageKey, definition, onError) : undefined;
    return [storage, createBests(storage)] as const;
  }, [definition, storageKey, getStore]);
  const effects = useMemo(
    () =>
      store ? [keepBests(store, definition, bests), ...(effectsFor?.(store, storage) ?? [])] : [],
    [store, definition, storage, bests, effectsFor],
  );
  useBeforePaint(
    () => (isRefused ? undefined : allOf(...effects.map((effect) => effect()))),
    [effects, isRefused],
  );
  return outcome;
}
