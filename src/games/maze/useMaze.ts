'use client';
import { useState } from 'react';
import { MazeError, refuse } from '../../core/error.js';
import { remembering } from '../../core/remembering.js';
import { winningWalk } from '../../core/solvers/guide.js';
import { cellsAlong } from '../../core/solvers/solve.js';
import type { Cell, Direction, MazeGrid, MazeItem } from '../../core/types.js';
import { useBeforePaint } from '../../shell/hooks.js';
import { allOf } from '../../shell/listeners.js';
import {
  beginBoard,
  checkDirection,
  forceAction,
  newGame,
  playInput,
  sharedActions,
  type GetStore,
} from '../../shell/state/actions.js';
import type { Session } from '../../shell/state/session.js';
import type { Store } from '../../shell/state/store.js';
import { internalsIfAny, orThrow, useGame } from '../../shell/state/useGame.js';
import { keepStoredGame } from '../../shell/storage/storedGame.js';
import { saveActions, useSavedGame } from '../../shell/storage/useSavedGame.js';
import { keepAttempt, loadAttempt } from './attempt.js';
import { askCanWin, mazeDefinition, type MazeTypes } from './definition.js';
import { optionOfDifficulty, valueOfDifficulty, type MazeSetup } from './rules/levels.js';
import { routeOf, type MazeState, type Step } from './rules/state.js';
import { runFrom } from './rules/steering.js';
import { alarmOf, canTakeBack } from './rules/step.js';
import type { MazeGame, NewMazeOptions, UseMazeOptions } from './types.js';

const listsOf = /* @__PURE__ */ remembering<MazeGrid, (readonly MazeItem[])[]>(() => []);

/** The same list for the same items, so that a host can compare it by identity. */
const collectedOf = ({ grid, step: { held } }: MazeState): readonly MazeItem[] =>
  (listsOf(grid)[held] ??= (grid.items ?? []).filter((_, at) => held & (1 << at)));

const piecesOf = /* @__PURE__ */ remembering(({ pieces }: Step['scene']) =>
  pieces.map(({ piece }) => piece),
);

/**
 * State that the host sets in `onMove` reaches `canWin` only with the next render, so a new
 * `canWin` that this render brings is asked too. The refusal is kept as React state, since that
 * is sure to be rendered together with the host's.
 */
function useCanWinAfterRender(store: Store<MazeTypes> | undefined): void {
  const [refusal, setRefusal] = useState<{ step: Step; canWin: unknown }>();
  useBeforePaint(
    () =>
      store?.onEvents((events) => {
        const refused = events.find((event) => event.type === 'refused');
        if (refused) setRefusal({ step: refused.step, canWin: store.options().canWin });
      }),
    [store],
  );
  useBeforePaint(() => {
    if (!store || refusal?.step !== store.get().state.step) return;
    if (refusal.canWin !== store.options().canWin && askCanWin(store.options()))
      forceAction(store, { type: 'answer', step: refusal.step, wins: true });
  }, [store, refusal]);
}

/** An effect that warns of the time limit, and ends the game at it. */
function keepTimeLimit(store: Store<MazeTypes>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Another tab may have won in time.
  const catchUp = (): void => store.send({ type: 'catch-up' });
  function setTimer(): void {
    clearTimeout(timer);
    const alarm = alarmOf(store.get().state);
    if (alarm && store.clock.isRunning())
      timer = setTimeout(catchUp, Math.ceil(alarm.atMs - store.clock.read()));
  }
  function ringWhatIsDue(): void {
    const alarm = alarmOf(store.get().state);
    // A timer may come a moment early.
    if (!alarm || alarm.atMs > store.clock.read()) return setTimer();
    store.send({ type: 'alarm', ...alarm });
    ringWhatIsDue();
  }
  setTimer();
  // A hidden tab's timers come late, so every input looks at the clock first.
  return allOf(store.subscribe(setTimer), store.beforeInput(ringWhatIsDue), () =>
    clearTimeout(timer),
  );
}

/** New game goes back to the first level. Of a difficulty and the option that it stands for, the one that was chosen later wins. */
function choicesAfter({ choices, givenSetup }: Session<MazeTypes>, picked: MazeSetup): MazeSetup {
  for (const name of ['rules', 'contest'] as const) {
    if (picked[name])
      refuse(name, 'given to the hook or the component, and not to newGame', picked[name]);
  }
  const merged = { ...choices, level: 1, ...picked };
  const name = optionOfDifficulty(givenSetup);
  if (picked.difficulty == null || picked[name] != null) return merged;
  delete merged[name];
  if (givenSetup[name] != null) merged[name] = valueOfDifficulty(givenSetup, picked.difficulty);
  return merged;
}

/** Undo is the one input that a lost game may take. */
const canUndoIn = ({ state, pausedByHost, pausedByPlayer }: Session<MazeTypes>): boolean =>
  canTakeBack(state) && !pausedByHost && !pausedByPlayer;

/** What the maze adds to the shared actions, such as `move`, or puts in their place. */
function actionsOf(getStore: GetStore<MazeTypes>) {
  const send = (type: 'wait' | 'hint' | 'solve') => (): void => playInput(getStore(), { type });
  const isContest = (): boolean => !!getStore()?.get().state.attempt;
  const getPlainStore: GetStore<MazeTypes> = () => (isContest() ? null : getStore());
  const { pause, restart } = sharedActions(getPlainStore);
  const { getSave, load } = saveActions(mazeDefinition, getStore);
  return {
    pause,
    restart,
    getSave,
    load: (save: string): void => (isContest() ? loadAttempt(getStore()!, save) : load(save)),
    newGame: (options?: NewMazeOptions): void => newGame(getPlainStore(), options, choicesAfter),
    start: (): void => playInput(getStore(), { type: 'start', date: Date.now() }),
    run(direction: Direction): void {
      checkDirection(direction);
      const store = getStore();
      store?.send({ type: 'play', actions: runFrom(() => store.get().state, direction) });
    },
    face: (direction: Direction): void =>
      playInput(getStore(), { type: 'face', direction: checkDirection(direction) }),
    lose(): void {
      if (isContest()) getStore()!.send({ type: 'catch-up' });
      forceAction(getStore(), { type: 'lose', cause: 'host' });
    },
    wait: send('wait'),
    undo(): void {
      const store = getStore();
      if (store?.get().result && canUndoIn(store.get())) forceAction(store, { type: 'undo' });
      else playInput(store, { type: 'undo' });
    },
    hint: send('hint'),
    autoSolve: send('solve'),
    stop: (): void => forceAction(getStore(), { type: 'stop' }),
    nextLevel(): void {
      const store = getStore();
      if (!store) return;
      const { status, setup, choices, boardSeed, state } = store.get();
      if (status === 'won' && setup.levels)
        beginBoard(store, { ...choices, level: state.level + 1 }, boardSeed, false);
    },
    getRoute(): Direction[] {
      const state = getStore()?.get().state;
      return state ? routeOf(state) : [];
    },
    getSolution(): Cell[] | null {
      const state = getPlainStore()?.get().state;
      const path = state && winningWalk(state.maze, state.step);
      return path ? cellsAlong(state.maze.lattice, path) : null;
    },
  };
}

const fieldsOf = (state: MazeState, session: Session<MazeTypes>) => ({
  grid: state.grid,
  options: state.options,
  level: state.level,
  position: state.step.position,
  moves: state.step.moves,
  heading: state.heading,
  collected: collectedOf(state),
  pieces: piecesOf(state.step.scene),
  canUndo: canUndoIn(session),
});

const keepGame: typeof keepStoredGame<MazeTypes> = (store, definition, storage) =>
  store.get().state.attempt
    ? keepAttempt(store, storage)
    : keepStoredGame(store, definition, storage);

export function useMazeOrRefusal(options: UseMazeOptions): MazeGame | MazeError {
  const game = useGame(
    useSavedGame(mazeDefinition, options, keepGame),
    options,
    actionsOf,
    fieldsOf,
  );
  const { store } = internalsIfAny<MazeTypes>(game);
  useBeforePaint(() => store && keepTimeLimit(store), [store]);
  useBeforePaint(() => {
    if (store && options.showSolution && !store.get().state.shown)
      forceAction(store, { type: 'show' });
  });
  useCanWinAfterRender(store);
  return game;
}

/** A maze game with no view: show it with `MazeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useMaze(options: UseMazeOptions = {}): MazeGame {
  return orThrow(useMazeOrRefusal(options));
}
