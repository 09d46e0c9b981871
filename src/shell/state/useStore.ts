'use client';
import { useState } from 'react';
import { checkObject, checkSeed, checkTypes, pickGiven } from '../../core/checks.js';
import { MazeError, orRefusal } from '../../core/error.js';
import type { Definition, GameTypes } from './definition.js';
import { useHydrating } from './effects.js';
import { freshSeed, givenSeedOf, SERVER_SEED } from './seeds.js';
import { createStore, openingOf, type Store } from './store.js';

/** The store in use, and the options that it stands for. */
interface Kept<G extends GameTypes> {
  readonly key: string;
  readonly seed: string | null;
  readonly store: Store<G> | MazeError;
}

function checkOptions<G extends GameTypes>(definition: Definition<G>, options: G['options']): void {
  checkObject('options', options);
  if (options.seed != null) checkSeed(options.seed);
  checkTypes('boolean', options, 'paused');
  checkTypes('string', options, 'storageKey');
  checkTypes('function', options, 'onStart', 'onWin', 'onLose', 'onNewGame');
  definition.check(options);
}

/**
 * One store for as long as the seed and the key of the board options stay the same. A refusal is
 * returned, not thrown, since a server has no error boundaries and a component must show it in place.
 */
export function useStore<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
  keyOf: (setup: G['setup']) => string,
): Store<G> | MazeError {
  const hydrating = useHydrating();
  const [kept, setKept] = useState<Kept<G>>();
  const refusal = orRefusal(() => checkOptions(definition, options));
  // While other options are bad the game is kept, and goes on when they are mended.
  if (refusal) return refusal;

  const setup = pickGiven<G['setup']>(options, definition.setupNames);
  const key = keyOf(setup);
  const seed = givenSeedOf(options);
  if (kept?.key === key && kept.seed === seed) return kept.store;

  const same = kept?.key === key && !(kept.store instanceof MazeError) && kept.store;
  const isPlaceholder = seed === null && hydrating;
  const boardSeed = seed ?? (isPlaceholder ? SERVER_SEED : freshSeed());
  const store =
    same && seed !== null && same.get().seed === seed
      ? same
      : orRefusal(() =>
          createStore(definition, setup, options, {
            ...openingOf(definition, setup, {}, boardSeed),
            isPlaceholder,
          }),
        );
  setKept({ key, seed, store });
  return store;
}
