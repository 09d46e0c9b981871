'use client';
import { useState, useSyncExternalStore } from 'react';
import { checkChoice, checkObject, checkSeed, checkTypes, pickGiven } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/direction.js';
import { MazeError, orRefusal } from '../../core/error.js';
import type { Direction, Seed } from '../../core/types.js';
import { createBests, type Bests } from '../storage/bests.js';
import { keyOf } from '../storage/boardKey.js';
import { createStore } from './createStore.js';
import type { Definition, GameTypes } from './definition.js';
import { useBeforePaint, useLatest } from './effects.js';
import { freshSeed } from './freshSeed.js';
import type { Snapshot, Store } from './store.js';
import type { Game } from './types.js';

/** What a view needs from a hook's result beyond its public fields. */
export interface Inside<G extends GameTypes> {
  readonly store: Store<G>;
  readonly snapshot: Snapshot<G>;
  readonly options: G['options'];
}

const INSIDE = Symbol();

export const insideOf = <G extends GameTypes>(game: object): Inside<G> =>
  (game as Record<symbol, Inside<G>>)?.[INSIDE];

/** The public fields that the shell supplies for every game. */
export type BaseGame<G extends GameTypes> = Game<G['result'], G['best'], object, never>;

/** The store of the latest good options; null while the options are bad. */
export type GetStore<G extends GameTypes> = () => Store<G> | null;

interface Opened<G extends GameTypes> {
  readonly key: string;
  readonly seed: Seed | undefined;
  readonly storageKey: string | undefined;
  readonly bests: Bests;
  readonly store: Store<G> | MazeError;
}

const never = (): (() => void) => () => undefined;
const nothing = (): null => null;

export const checkDirection = (direction: Direction): Direction =>
  checkChoice('direction', direction, DIRECTIONS);

function baseActions<G extends GameTypes>(getStore: GetStore<G>) {
  return {
    move(direction: Direction): void {
      checkDirection(direction);
      const store = getStore();
      if (store?.definition.realTime && !store.get().held) store.setPaused(false);
      store?.dispatch({ type: 'move', direction } as G['action']);
    },
    pause: (): void => getStore()?.setPaused(true),
    resume: (): void => getStore()?.setPaused(false),
    restart: (): void => getStore()?.restart(),
    newGame(options?: { seed?: Seed }): void {
      const store = getStore();
      if (!store) return;
      const { definition } = store;
      if (definition.isFixed?.(store.get().setup)) return store.restart();
      const choices = pickGiven<G['setup']>(options, definition.setupNames);
      store.begin(choices, checkSeed(options?.seed ?? freshSeed()), true);
    },
    getElapsedMs: (): number => getStore()?.elapsedMs() ?? 0,
  };
}

/**
 * Runs a game for a component. A refusal is returned, not thrown, since a server has no error
 * boundaries and a component must show it in place.
 */
export function useGame<G extends GameTypes, Actions extends object, Fields extends object>(
  definition: Definition<G>,
  options: G['options'],
  actionsOf: (getStore: GetStore<G>) => Actions,
  fieldsOf: (state: G['state']) => Fields,
): (Omit<BaseGame<G>, keyof Actions> & Actions & Fields) | MazeError {
  const latestOptions = useLatest(options);
  const hydrating = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  const refusal = orRefusal(() => {
    checkObject('options', options);
    if (options.seed != null) checkSeed(options.seed);
    checkTypes('boolean', options, 'paused');
    checkTypes('string', options, 'storageKey');
    checkTypes('function', options, 'onStart', 'onWin', 'onLose', 'onNewGame');
    definition.check(options);
  });
  const setup = pickGiven<G['setup']>(options, definition.setupNames);
  const key = keyOf(setup);
  const { storageKey, seed: givenSeed } = pickGiven<G['options']>(refusal ? {} : options, [
    'storageKey',
    'seed',
  ]);
  const seed = givenSeed?.toString();

  function open(last?: Opened<G>): Opened<G> {
    const sameStorage = last && last.storageKey === storageKey;
    const bests = sameStorage ? last.bests : createBests(definition.name, storageKey);
    const kept = sameStorage && last.key === key && last.store;
    const isEcho = kept && !(kept instanceof MazeError) && kept.get().seed === seed;
    const store = isEcho
      ? kept
      : orRefusal(() => createStore(definition, setup, options, latestOptions, bests, hydrating));
    return { key, seed, storageKey, bests, store };
  }

  // While other options are bad the game is kept, and goes on when they are mended.
  const [kept, setOpened] = useState(() => (refusal ? undefined : open()));
  let opened = kept;
  if (
    !refusal &&
    (opened?.key !== key || opened.seed !== seed || opened.storageKey !== storageKey)
  ) {
    setOpened((opened = open(opened)));
  }
  const outcome = refusal || opened!.store;
  const store = outcome instanceof MazeError ? null : outcome;

  const getStore = useLatest(store);
  const [actions] = useState(() => ({ ...baseActions(getStore), ...actionsOf(getStore) }));
  const read: () => Snapshot<G> | null = store?.get ?? nothing;
  const snapshot = useSyncExternalStore(store?.subscribe ?? never, read, read);
  useBeforePaint(() => store?.attach(), [store]);
  useBeforePaint(() => store?.update());

  if (!store || !snapshot) return outcome as MazeError;
  const { status, result, best, state } = snapshot;
  return {
    status,
    seed: snapshot.seed as never,
    result,
    best,
    ...fieldsOf(state),
    ...actions,
    [INSIDE]: { store, snapshot, options },
  };
}

/** A hook's result for its public form, which throws on bad options. */
export function orThrow<T>(game: T | MazeError): T {
  if (game instanceof MazeError) throw game;
  return game;
}
