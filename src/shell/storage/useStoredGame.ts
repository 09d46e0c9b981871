'use client';
import { useMemo } from 'react';
import { MazeError } from '../../core/error.js';
import type { GameTypes } from '../state/definition.js';
import { useBeforePaint } from '../state/effects.js';
import type { Store } from '../state/store.js';
import { useStore } from '../state/useStore.js';
import { createBests, keepBests } from './bests.js';
import { boardKey } from './boardKey.js';
import type { StoredDefinition } from './definition.js';
import { keepSavedGame } from './savedGames.js';

/** A store whose bests are kept, and with `storageKey` its game too. */
export function useStoredGame<G extends GameTypes>(
  definition: StoredDefinition<G>,
  options: G['options'],
): Store<G> | MazeError {
  const storageKey = options?.storageKey ?? undefined;
  const store = useStore(definition, options, (setup) => `${boardKey(setup)} ${storageKey}`);
  const bests = useMemo(() => createBests(definition.name, storageKey), [definition, storageKey]);
  useBeforePaint(() => {
    if (store instanceof MazeError || !storageKey || !definition.progress) return;
    return keepSavedGame(store, definition, storageKey);
  }, [store, definition, storageKey]);
  useBeforePaint(
    () => (store instanceof MazeError ? undefined : keepBests(store, definition, bests)),
    [store, definition, bests],
  );
  return store;
}
