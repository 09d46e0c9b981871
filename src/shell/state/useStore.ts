'use client';
import { useContext, useState } from 'react';
import { checkObject, checkSeed, checkTypes } from '../../core/checks.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { useHydrating } from '../hooks.js';
import { WrapperContext } from '../wrapper.js';
import { boardKey, saveKey } from './boardKey.js';
import type { Definition, GameTypes } from './definition.js';
import { freshSeed, givenBy, openingOf, type Opening, type Session } from './session.js';
import { createStore, type Store } from './store.js';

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

/** Asked once, for a game to begin with in place of a fresh one. */
export type Resume<G extends GameTypes> = (
  given: Pick<Session<G>, 'givenSetup' | 'givenSeed'>,
) => Opening<G> | undefined;

/**
 * One store for as long as the options ask for the same game. A refusal is returned, not thrown,
 * since a server has no error boundaries and a component must show it in place.
 */
export function useStore<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
  resume?: Resume<G>,
): Store<G> | MazeError {
  const hydrating = useHydrating();
  // While any option is bad the game is kept, and it goes on if they are put back as they were.
  const [kept, setKept] = useState<Outcome<Store<G>>>();
  const [refused, setRefused] = useState<Outcome<MazeError>>();
  const wrapper = useContext(WrapperContext);
  const refusal = wrapper?.refusal ?? orRefusal(() => checkOptions(definition, options));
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
      (!kept && resume?.({ givenSetup, givenSeed: seed })) ||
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
    // An element tells of every seed whether or not its page listens, so an earlier one is no late answer.
    const awaited = wrapper ? [] : reportedSeeds;
    const isPassedBack = seed !== null && (seed === state.seed || awaited.includes(seed));
    if (seed !== kept.seed && !isPassedBack) return create();
    if (board === kept.board) return kept.value;
    // Options may be spelled otherwise and give the same board. Making it checks the new spelling.
    const created = create();
    const isRespelled =
      saveKey(definition, before, choices) === saveKey(definition, givenSetup, choices);
    return isRespelled ? kept.value : created;
  }
  const value = orRefusal(keepOrCreate);
  if (value instanceof MazeError) setRefused({ board, seed, storageKey, value });
  else setKept({ board, seed, storageKey, value });
  return value;
}
