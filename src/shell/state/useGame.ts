'use client';
import { useInsertionEffect, useState, useSyncExternalStore } from 'react';
import { MazeError } from '../../core/error.js';
import { neverChanges, useBeforePaint, useLatest } from '../hooks.js';
import { allOf } from '../listeners.js';
import { pauseOnCleanUp, pauseWhenHidden, sharedActions, type GetStore } from './actions.js';
import type { GameTypes } from './definition.js';
import { freshSeed, openingOf, type Session } from './session.js';
import type { Store } from './store.js';
import type { Game } from './types.js';

/** Starts what needs a browser. */
function mount<G extends GameTypes>(store: Store<G>): () => void {
  const { source, givenSetup } = store.get();
  if (source === 'placeholder') {
    const fresh = { choices: {}, boardSeed: freshSeed(), source: 'options' } as const;
    store.send({ type: 'load', opening: openingOf(store.definition, givenSetup, fresh) });
  }
  return allOf(store.attach(), pauseWhenHidden(store), pauseOnCleanUp(store));
}

/** What a view needs from a hook's result beyond its public fields. */
export interface Internals<G extends GameTypes> {
  readonly store: Store<G>;
  readonly session: Session<G>;
  readonly options: G['options'];
}

/** They are a field like any other, so a spread copy of the result has them too. */
export const internalsOf = <G extends GameTypes>(game: object): Internals<G> =>
  (game as { _internals: Internals<G> })?._internals;

const leaveOutOfJson = (): undefined => undefined;
const nothing = (): null => null;

type SharedGame<G extends GameTypes> = Game<G['result'], G['best'], object, G['state']['seed']>;

/** Runs a store for a component, and gives the hook's result: its fields, and actions that keep their identity. */
export function useGame<G extends GameTypes, Actions extends object, Fields extends object>(
  outcome: Store<G> | MazeError,
  options: G['options'],
  actionsOf: (getStore: GetStore<G>) => Actions,
  fieldsOf: (state: G['state'], session: Session<G>) => Fields,
): (Omit<SharedGame<G>, keyof Actions> & Actions & Fields) | MazeError {
  const store = outcome instanceof MazeError ? null : outcome;
  const getStore = useLatest(store);
  const [actions] = useState(() => ({ ...sharedActions(getStore), ...actionsOf(getStore) }));
  const read: () => Session<G> | null = store?.get ?? nothing;
  const session = useSyncExternalStore(store?.subscribe ?? neverChanges, read, read);

  // The earliest kind of effect, so that an action called from any other sees the new options.
  useInsertionEffect(() => store?.setOptions(options));
  useBeforePaint(() => (store ? mount(store) : undefined), [store]);
  useBeforePaint(() => store?.send({ type: 'follow-options', options }));

  if (!store || !session) return outcome as MazeError;
  const { status, result, best, state } = session;
  return {
    status,
    seed: state.seed,
    result,
    best,
    ...fieldsOf(state, session),
    ...actions,
    _internals: { store, session, options, toJSON: leaveOutOfJson },
  };
}

/** The internals of a hook's result, unless its options were refused. */
export const internalsIfAny = <G extends GameTypes>(
  game: object | MazeError,
): Partial<Internals<G>> => (game instanceof MazeError ? {} : internalsOf<G>(game));

/** A hook's result for its public form, which throws on bad options. */
export function orThrow<T>(game: T | MazeError): T {
  if (game instanceof MazeError) throw game;
  return game;
}
