'use client';
import { useInsertionEffect, useState, useSyncExternalStore } from 'react';
import { checkObject, checkSeed, checkTypes } from '../../core/checks.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { neverChanges, useBeforePaint, useHydrating, useLatest } from '../hooks.js';
import { allOf } from '../listeners.js';
import { pauseOnCleanUp, pauseWhenHidden, sharedActions, type GetStore } from './actions.js';
import { boardKey, boardsKey } from './boardKey.js';
import type { Definition, GameTypes } from './definition.js';
import { freshSeed, givenBy, openingOf, type Opening, type Session } from './session.js';
import { createStore, type Store } from './store.js';
import type { Game } from './types.js';

/** The board that a server draws, and a browser hydrates, when there is no seed. */
const SERVER_SEED = 'server';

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

/** What some options have led to. */
interface Outcome<T> {
  readonly board: string;
  readonly seed: string | null;
  readonly storageKey: string | null;
  readonly value: T;
}

/**
 * One store for as long as the options ask for the same game. A refusal is returned, not thrown,
 * since a server has no error boundaries and a component must show it in place.
 */
export function useStore<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
  /** Asked once, for a game to begin with in place of a fresh one. */
  resume: (setup: G['setup']) => Opening<G> | undefined,
): Store<G> | MazeError {
  const hydrating = useHydrating();
  // While any option is bad the game is kept, and it goes on if they are put back as they were.
  const [kept, setKept] = useState<Outcome<Store<G>>>();
  const [refused, setRefused] = useState<Outcome<MazeError>>();
  const refusal = orRefusal(() => checkOptions(definition, options));
  if (refusal) return refusal;

  const { givenSetup, givenSeed: seed } = givenBy(definition, options);
  const board = boardKey(givenSetup);
  const storageKey = options.storageKey ?? null;
  const known = [kept, refused].find(
    (each) => each?.board === board && each.seed === seed && each.storageKey === storageKey,
  );
  if (known) return known.value;

  function create(): Store<G> {
    const isPlaceholder = seed === null && hydrating;
    const opening =
      (!kept && resume(givenSetup)) ||
      openingOf(definition, givenSetup, {
        choices: {},
        boardSeed: seed ?? (isPlaceholder ? SERVER_SEED : freshSeed()),
        source: isPlaceholder ? 'placeholder' : 'options',
      });
    return createStore(definition, options, opening);
  }
  function keepOrCreate(): Store<G> {
    if (kept?.storageKey !== storageKey) return create();
    const { state, reportedSeeds, choices, givenSetup: before } = kept.value.get();
    const isPassedBack = seed !== null && (seed === state.seed || reportedSeeds.includes(seed));
    if (seed !== kept.seed && !isPassedBack) return create();
    if (board === kept.board) return kept.value;
    // Options may be spelled otherwise and give the same board. Making it checks the new spelling.
    const created = create();
    const isRespelled =
      boardsKey(definition, before, choices) === boardsKey(definition, givenSetup, choices);
    return isRespelled ? kept.value : created;
  }
  const value = orRefusal(keepOrCreate);
  if (value instanceof MazeError) setRefused({ board, seed, storageKey, value });
  else setKept({ board, seed, storageKey, value });
  return value;
}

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

/** State that is null again once the board is set up anew. */
export function useRoundState<T>(
  store: object,
  round: number,
): [T | null, (value: T | null) => void] {
  const [kept, keep] = useState<{ value: T | null; store: object; round: number }>();
  return [
    kept?.store === store && kept.round === round ? kept.value : null,
    (value) => keep({ value, store, round }),
  ];
}
