'use client';
import { useEffect, useMemo, useRef, useState } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import { useBeforePaint } from '../hooks.js';
import { allOf } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import type { Saveable } from '../state/types.js';
import { useStore, type GetStore } from '../state/useGame.js';
import { createBests, keepBests } from './bests.js';
import { boardKey } from './boardKey.js';
import type { StoredDefinition } from './definition.js';
import { storageFor } from './record.js';
import { readSave, reportSaveError, watchProgress, writeSave } from './save.js';
import { keepStoredGame } from './storedGame.js';

/** A store whose bests are kept. A game that can be saved is also kept for the host, and under its `storageKey`. */
export function useStoredGame<G extends GameTypes>(
  definition: StoredDefinition<G>,
  options: G['options'],
): Store<G> | MazeError {
  const storageKey = options?.storageKey ?? undefined;
  const [refusedSave, setRefusedSave] = useState<MazeError>();
  const outcome = useStore(
    definition,
    options,
    (setup) => `${boardKey(setup)} ${storageKey}`,
    (setup) => {
      const { initialSave } = options;
      if (initialSave == null || !definition.progress) return;
      const opening = orRefusal(() => readSave(definition, setup, initialSave));
      if (!(opening instanceof MazeError)) return opening;
      setRefusedSave(opening);
    },
  );
  const store = outcome instanceof MazeError ? undefined : outcome;
  const [storage, bests] = useMemo(() => {
    const storage = storageKey ? storageFor(storageKey, definition.name) : undefined;
    return [storage, createBests(definition, storage)] as const;
  }, [definition, storageKey]);

  useBeforePaint(() => {
    if (!store) return;
    const stops = [keepBests(store, definition, bests)];
    if (definition.progress) {
      if (storage) stops.push(keepStoredGame(store, definition, storage));
      stops.push(
        watchProgress(store, () =>
          store.tell(() => store.options().onSave?.({ save: writeSave(store, definition) })),
        ),
      );
    }
    return allOf(...stops);
  }, [store, definition, storage, bests]);

  const hasReported = useRef(false);
  useEffect(() => {
    if (!store || hasReported.current) return;
    hasReported.current = true;
    reportSaveError(store, 'invalid', refusedSave);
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
      store?.change({ type: 'opened', opening: readSave(definition, store.givenSetup, save) });
    },
  };
}
