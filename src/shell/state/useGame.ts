'use client';
import { useInsertionEffect, useState, useSyncExternalStore } from 'react';
import { checkChoice, checkObject, checkSeed, checkTypes, pickGiven } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/direction.js';
import { MazeError, orRefusal } from '../../core/error.js';
import type { Direction, Seed } from '../../core/types.js';
import { neverChanges, useBeforePaint, useHydrating, useLatest } from '../hooks.js';
import { allOf } from '../listeners.js';
import { pauseOnCleanUp, pauseWhenHidden, setPaused } from './actions.js';
import type { Definition, GameTypes } from './definition.js';
import { freshSeed, givenSeedOf, SERVER_SEED, type Opening, type Session } from './session.js';
import { createStore, openingOf, type Store } from './store.js';
import type { Game, GameStatus } from './types.js';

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

/** What a view needs from a hook's result beyond its public fields. */
export interface Internals<G extends GameTypes> {
  readonly store: Store<G>;
  readonly session: Session<G>;
  readonly options: G['options'];
}

const INSIDE = Symbol();

export const internalsOf = <G extends GameTypes>(game: object): Internals<G> =>
  (game as Record<symbol, Internals<G>>)?.[INSIDE];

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
