import { checkChoice, checkSeed, pickGiven } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/direction.js';
import type { Direction, Seed } from '../../core/types.js';
import { onPageHidden } from '../listeners.js';
import type { GameTypes } from './definition.js';
import { freshSeed, hasGivenGrid, openingOf, type Session } from './session.js';
import type { Store } from './store.js';
import type { Game } from './types.js';

/** The store of the latest good options; null while the options are bad. */
export type GetStore<G extends GameTypes> = () => Store<G> | null;

/** The actions that the shell supplies for every game. */
export type SharedActions = Omit<
  Game<unknown, unknown, object>,
  'status' | 'seed' | 'result' | 'best'
>;

export const checkDirection = (direction: Direction): Direction =>
  checkChoice('direction', direction, DIRECTIONS);

export const playInput = <G extends GameTypes>(
  store: Store<G> | null,
  ...actions: G['action'][]
): void => store?.send({ type: 'play', actions });

/** Plays an action even if the game is paused or over. */
export const forceAction = <G extends GameTypes>(
  store: Store<G> | null,
  action: G['action'],
): void => store?.send({ type: 'force', action });

const setPaused = <G extends GameTypes>(store: Store<G> | null, paused: boolean): void =>
  store?.send({ type: 'pause', paused });

/** Sets up a board, with choices that override the options from now on. */
export function beginBoard<G extends GameTypes>(
  store: Store<G>,
  choices: G['setup'],
  boardSeed: string,
  isNewGame: boolean,
): void {
  const { givenSetup } = store.get();
  const opening = openingOf(store.definition, givenSetup, { choices, boardSeed, source: 'player' });
  store.send({ type: 'begin', opening, isNewGame });
}

/** `merge` adds what the caller has picked to the choices so far. */
export function newGame<G extends GameTypes>(
  store: Store<G> | null,
  options: { seed?: Seed } | undefined,
  merge = ({ choices }: Session<G>, picked: G['setup']): G['setup'] => ({ ...choices, ...picked }),
): void {
  if (!store) return;
  if (hasGivenGrid(store.get())) return store.send({ type: 'restart' });
  const choices = merge(store.get(), pickGiven(options, store.definition.setupNames));
  beginBoard(store, choices, checkSeed(options?.seed ?? freshSeed()), true);
}

export const sharedActions = <G extends GameTypes>(getStore: GetStore<G>): SharedActions => ({
  move(direction) {
    checkDirection(direction);
    const store = getStore();
    if (store?.definition.realTime && !store.get().pausedByHost) setPaused(store, false);
    playInput(store, { type: 'move', direction } as G['action']);
  },
  pause: () => setPaused(getStore(), true),
  resume: () => setPaused(getStore(), false),
  restart: () => getStore()?.send({ type: 'restart' }),
  newGame: (options) => newGame(getStore(), options),
  focus: () => getStore()?.focusRequests.call(),
  getElapsedMs: () => getStore()?.clock.read() ?? 0,
});

/** Makes time stand still, with no pause, and returns the way to let it go on. */
export function holdTime<G extends GameTypes>(store: Store<G>): () => void {
  store.send({ type: 'hold' });
  return () => store.send({ type: 'release' });
}

/** A real-time game must not run on while the player is elsewhere. */
export function pauseForLeaving<G extends GameTypes>(store: Store<G>): void {
  if (store.definition.realTime && store.get().status === 'playing') setPaused(store, true);
}

/**
 * Returns the clean-up of an effect, which pauses a game that is unmounted or hidden. StrictMode's
 * trial clean-up follows the effect at once, so it finds the same session, and pauses nothing.
 */
export function pauseOnCleanUp<G extends GameTypes>(store: Store<G>): () => void {
  const atFirst = store.get();
  return () => {
    if (store.get() !== atFirst) pauseForLeaving(store);
  };
}

/** It pauses under the host's own pause too, which may be lifted while the page is still hidden. */
export const pauseWhenHidden = <G extends GameTypes>(store: Store<G>): (() => void) =>
  onPageHidden(() => {
    if (store.definition.realTime && store.get().state.status === 'playing') setPaused(store, true);
  });
