'use client';
import { useCallback, useEffect, useRef, useState } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import type { GetStore } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import type { Saveable } from '../state/types.js';
import type { SavedDefinition } from './definition.js';
import { readSave, reopen, writeSave } from './save.js';
import { keepStoredGame } from './storedGame.js';
import { useStoredGame, type Keeping } from './useStoredGame.js';
import { autosave, reportSaveError } from './writing.js';

/** Returns an effect that calls `onSave`. What it has told outlasts the effect, so that an old save is never told again. */
function tellSaves<G extends GameTypes>(
  store: Store<G>,
  definition: SavedDefinition<G>,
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

/** A store whose play is kept beside its bests: for the host, and under its `storageKey`. */
export function useSavedGame<G extends GameTypes>(
  definition: SavedDefinition<G>,
  options: G['options'],
  keepGame = keepStoredGame<G>,
): Store<G> | MazeError {
  const [refusedSave, setRefusedSave] = useState<MazeError>();
  const resume: Keeping<G>['resume'] = (given) => {
    const { initialSave } = options;
    if (initialSave == null) return;
    const opening = orRefusal(() =>
      reopen(definition, given.givenSetup, readSave(definition, given, initialSave)),
    );
    if (!(opening instanceof MazeError)) return opening;
    setRefusedSave(opening);
  };
  const effectsFor = useCallback<Keeping<G>['effectsFor']>(
    (store, storage) => [
      ...(storage ? [keepGame(store, definition, storage)] : []),
      tellSaves(store, definition),
    ],
    [definition, keepGame],
  );
  const outcome = useStoredGame(definition, options, { resume, effectsFor });

  const hasReported = useRef(false);
  useEffect(() => {
    if (outcome instanceof MazeError || hasReported.current) return;
    hasReported.current = true;
    if (refusedSave) reportSaveError(outcome, { cause: 'invalid', error: refusedSave });
  }, [outcome, refusedSave]);
  return outcome;
}

export function saveActions<G extends GameTypes>(
  definition: SavedDefinition<G>,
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
