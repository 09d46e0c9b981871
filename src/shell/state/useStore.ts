'use client';
import { useState } from 'react';
import { checkObject, checkSeed, checkTypes, pickGiven } from '../../core/checks.js';
import { MazeError, orRefusal } from '../../core/error.js';
import type { Definition, GameTypes } from './definition.js';
import { useHydrating } from './effects.js';
import { freshSeed, givenSeedOf, SERVER_SEED } from './seeds.js';
import type { Opening } from './session.js';
import { createStore, openingOf, type Store } from './store.js';

/** Something that was worked out for a seed and the key of some board options. */
interface Keyed<T> {
  readonly key: string;
  readonly seed: string | null;
  readonly value: T;
}

function checkOptions<G extends GameTypes>(definition: Definition<G>, options: G['options']): void {
  checkObject('options', options);
  if (options.seed != null) checkSeed(options.seed);
  checkTypes('boolean', options, 'paused');
  checkTypes('string', options, 'storageKey');
  checkTypes(
    'function',
    options,
    'onStart',
    'onWin',
    'onLose',
    'onNewGame',
    'onRestart',
    'onSaveError',
  );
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
  /** Asked once, for a game to begin with in place of a fresh one. */
  resume: (setup: G['setup']) => Opening<G> | undefined,
): Store<G> | MazeError {
  const hydrating = useHydrating();
  // While any option is bad the game is kept, and it goes on if they are put back as they were.
  const [kept, setKept] = useState<Keyed<Store<G>>>();
  const [refused, setRefused] = useState<Keyed<MazeError>>();
  const refusal = orRefusal(() => checkOptions(definition, options));
  if (refusal) return refusal;

  const setup = pickGiven<G['setup']>(options, definition.setupNames);
  const [key, seed] = [keyOf(setup), givenSeedOf(options)];
  const known = [kept, refused].find((each) => each?.key === key && each.seed === seed);
  if (known) return known.value;

  function create(): Store<G> {
    const isPlaceholder = seed === null && hydrating;
    const boardSeed = seed ?? (isPlaceholder ? SERVER_SEED : freshSeed());
    const opening =
      (!kept && resume(setup)) ||
      openingOf(definition, setup, {}, boardSeed, isPlaceholder ? 'placeholder' : 'options');
    return createStore(definition, setup, options, opening);
  }
  const running = kept?.key === key ? kept.value.get() : undefined;
  const isPassedBack =
    seed !== null && (running?.seed === seed || running?.reportedSeeds.includes(seed));
  const value = isPassedBack ? kept!.value : orRefusal(create);
  if (value instanceof MazeError) setRefused({ key, seed, value });
  else setKept({ key, seed, value });
  return value;
}
