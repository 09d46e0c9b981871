'use client';
import { useInsertionEffect, useState, useSyncExternalStore } from 'react';
import { checkChoice, checkSeed, pickGiven } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/direction.js';
import { MazeError } from '../../core/error.js';
import type { Direction, Seed } from '../../core/types.js';
import type { GameTypes } from './definition.js';
import { neverChanges, useBeforePaint, useLatest } from './effects.js';
import { allOf } from './listeners.js';
import { pauseOnCleanUp, pauseWhenHidden, setPaused } from './pausing.js';
import { freshSeed } from './seeds.js';
import type { Session } from './session.js';
import { openingOf, type Store } from './store.js';
import type { Game, GameStatus } from './types.js';

/** What a view needs from a hook's result beyond its public fields. */
export interface Inside<G extends GameTypes> {
  readonly store: Store<G>;
  readonly session: Session<G>;
  readonly options: G['options'];
}

const INSIDE = Symbol();

export const insideOf = <G extends GameTypes>(game: object): Inside<G> =>
  (game as Record<symbol, Inside<G>>)?.[INSIDE];

/** The public fields that the shell supplies for every game. */
export type BaseGame<G extends GameTypes> = Game<G['result'], G['best'], object, never>;

/** The store of the latest good options; null while the options are bad. */
export type GetStore<G extends GameTypes> = () => Store<G> | null;

const nothing = (): null => null;

export const checkDirection = (direction: Direction): Direction =>
  checkChoice('direction', direction, DIRECTIONS);

function baseActions<G extends GameTypes>(getStore: GetStore<G>) {
  return {
    move(direction: Direction): void {
      checkDirection(direction);
      const store = getStore();
      if (store?.definition.realTime && !store.get().pausedByHost) setPaused(store, false);
      store?.dispatch({ type: 'move', direction } as G['action']);
    },
    pause: (): void => setPaused(getStore(), true),
    resume: (): void => setPaused(getStore(), false),
    restart: (): void => getStore()?.restart(),
    newGame(options?: { seed?: Seed }): void {
      const store = getStore();
      if (!store) return;
      const { definition } = store;
      if (definition.isFixed?.(store.get().setup)) return store.restart();
      const choices = pickGiven<G['setup']>(options, definition.setupNames);
      store.begin(choices, checkSeed(options?.seed ?? freshSeed()), true);
    },
    focus: (): void => getStore()?.focusRequests.call(),
    getElapsedMs: (): number => getStore()?.elapsedMs() ?? 0,
  };
}

/** Starts what needs a browser. */
function mount<G extends GameTypes>(store: Store<G>): () => void {
  const { definition, givenSetup } = store;
  if (store.get().source === 'placeholder')
    store.change({
      type: 'opened',
      opening: openingOf(definition, givenSetup, {}, freshSeed(), 'options'),
    });
  return allOf(store.attach(), pauseWhenHidden(store), pauseOnCleanUp(store));
}

/** Runs a store for a component, and gives the hook's result: its fields, and actions that keep their identity. */
export function useGame<G extends GameTypes, Actions extends object, Fields extends object>(
  outcome: Store<G> | MazeError,
  options: G['options'],
  actionsOf: (getStore: GetStore<G>) => Actions,
  fieldsOf: (state: G['state'], status: GameStatus) => Fields,
): (Omit<BaseGame<G>, keyof Actions> & Actions & Fields) | MazeError {
  const store = outcome instanceof MazeError ? null : outcome;
  const getStore = useLatest(store);
  const [actions] = useState(() => ({ ...baseActions(getStore), ...actionsOf(getStore) }));
  const read: () => Session<G> | null = store?.get ?? nothing;
  const session = useSyncExternalStore(store?.subscribe ?? neverChanges, read, read);

  // The earliest kind of effect, so that an action called from any other sees the new options.
  useInsertionEffect(() => store?.setOptions(options));
  useBeforePaint(() => (store ? mount(store) : undefined), [store]);
  useBeforePaint(() => {
    store?.change({ type: 'options-changed', options });
    const action = store?.definition.actionFor?.(store.get().state, options);
    if (action) store!.apply(action);
  });

  if (!store || !session) return outcome as MazeError;
  const { status, result, best, state } = session;
  return {
    status,
    seed: session.seed as never,
    result,
    best,
    ...fieldsOf(state, status),
    ...actions,
    [INSIDE]: { store, session, options },
  };
}

/** A hook's result for its public form, which throws on bad options. */
export function orThrow<T>(game: T | MazeError): T {
  if (game instanceof MazeError) throw game;
  return game;
}
