'use client';
import { useEffect, useMemo, useRef, useState } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import { useBeforePaint, useIncremental, useLatest } from '../hooks.js';
import { allOf } from '../listeners.js';
import type { GetStore } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import type { Saveable } from '../state/types.js';
import { useStore } from '../state/useStore.js';
import { createBests, keepBests } from './bests.js';
import type { StoredDefinition } from './definition.js';
import { storageFor } from './record.js';
import { autosave, readSave, reopen, writeSave } from './save.js';
import { keepStoredGame } from './storedGame.js';

export const reportSaveError = <G extends GameTypes>(
  store: Store<G> | undefined,
  event: { cause: 'invalid' | 'storage'; error: Error },
): void => store?.send({ type: 'call-back', callback: () => store.options().onSaveError?.(event) });

/** Returns an effect that calls `onSave`. What it has told outlasts the effect, so that an old save is never told again. */
function tellSaves<G extends GameTypes>(
  store: Store<G>,
  definition: StoredDefinition<G>,
): () => () => void {
  let told: string | undefined;
  function tell(isLeaving: boolean): void {
    const { onSave } = store.options();
    if (!onSave) return;
    const save = writeSave(store, definition);
    if (isLeaving && save === told) return;
    told = save;
    onSave({ save });
  }
  return () =>
    autosave(store, (isLeaving) =>
      store.send({ type: 'call-back', callback: () => tell(isLeaving) }),
    );
}

/** A store whose bests are kept. A game that can be saved is also kept for the host, and under its `storageKey`. */
export function useStoredGame<G extends GameTypes>(
  definition: StoredDefinition<G>,
  options: G['options'],
  keepGame = keepStoredGame<G>,
): Store<G> | MazeError {
  const [refusedSave, setRefusedSave] = useState<MazeError>();
  const outcome = useStore(definition, options, (given) => {
    const { initialSave } = options;
    if (initialSave == null || !definition.saving) return;
    const opening = orRefusal(() =>
      reopen(definition, given.givenSetup, readSave(definition, given, initialSave)),
    );
    if (!(opening instanceof MazeError)) return opening;
    setRefusedSave(opening);
  });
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
  const effects = useMemo(() => {
    if (!store) return [];
    const all = [keepBests(store, definition, bests)];
    if (definition.saving && storage) all.push(keepGame(store, definition, storage));
    if (definition.saving) all.push(tellSaves(store, definition));
    return all;
  }, [store, definition, storage, bests, keepGame]);
  useBeforePaint(
    () => (isRefused ? undefined : allOf(...effects.map((effect) => effect()))),
    [effects, isRefused],
  );

  const hasReported = useRef(false);
  useEffect(() => {
    if (!store || hasReported.current) return;
    hasReported.current = true;
    if (refusedSave) reportSaveError(store, { cause: 'invalid', error: refusedSave });
  }, [store, refusedSave]);
  return outcome;
}

export function saveActions<G extends GameTypes>(
  definition: StoredDefinition<G>,
  getStore: GetStore<G>,
): Saveable {
  return {
    getSave(): string {
      const store = getStore();
      return store ? writeSave(store, definition) : '';
    },
    load(save: string): void {
      const store = getStore();
      if (!store) return;
      const saved = readSave(definition, store.get(), save);
      store.send({ type: 'load', opening: reopen(definition, store.get().givenSetup, saved) });
    },
  };
}
