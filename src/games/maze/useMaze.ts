'use client';
import { useState } from 'react';
import { MazeError } from '../../core/error.js';
import { remembering } from '../../core/remembering.js';
import { winningWalk } from '../../core/solvers/guide.js';
import { cellsAlong } from '../../core/solvers/solve.js';
import type { Cell, Direction, MazeGrid, MazeItem } from '../../core/types.js';
import { useBeforePaint } from '../../shell/hooks.js';
import { isOpenToInput } from '../../shell/state/session.js';
import type { Store } from '../../shell/state/store.js';
import type { GameStatus } from '../../shell/state/types.js';
import { checkDirection, orThrow, useGame, type GetStore } from '../../shell/state/useGame.js';
import { saveActions, useStoredGame } from '../../shell/storage/useStoredGame.js';
import { askCanWin, mazeDefinition, type MazeTypes } from './definition.js';
import { routeOf, type MazeState, type Step } from './rules/state.js';
import type { MazeGame, UseMazeOptions } from './types.js';

const listsOf = /* @__PURE__ */ remembering<MazeGrid, (readonly MazeItem[])[]>(() => []);

/** The same list for the same items, so that a host can compare it by identity. */
export const collectedOf = ({ grid, step: { held } }: MazeState): readonly MazeItem[] =>
  (listsOf(grid)[held] ??= (grid.items ?? []).filter((_, at) => held & (1 << at)));

/**
 * State that the host sets in `onMove` reaches `canWin` only with the next render, so a new
 * `canWin` that this render brings is asked too. The refusal is kept as React state, since that
 * is sure to be rendered together with the host's.
 */
export function useCanWinAfterRender(store: Store<MazeTypes> | undefined): void {
  const [refusal, setRefusal] = useState<{ step: Step; canWin: unknown }>();
  useBeforePaint(
    () =>
      store?.onEvents((events) => {
        if (events.some(({ type }) => type === 'refused'))
          setRefusal({ step: store.get().state.step, canWin: store.options().canWin });
      }),
    [store],
  );
  useBeforePaint(() => {
    if (
      !store ||
      refusal?.step !== store.get().state.step ||
      refusal.canWin === store.options().canWin
    )
      return;
    const answer = askCanWin(store.options());
    if (answer.wins) store.apply(answer);
  }, [store, refusal]);
}

function actionsOf(getStore: GetStore<MazeTypes>) {
  const send = (type: 'undo' | 'hint' | 'solve') => (): void => getStore()?.dispatch({ type });
  return {
    ...saveActions(mazeDefinition, getStore),
    run(direction: Direction): void {
      checkDirection(direction);
      getStore()?.dispatch({ type: 'run', direction });
    },
    face(direction: Direction): void {
      checkDirection(direction);
      getStore()?.dispatch({ type: 'face', direction });
    },
    lose: (): void => getStore()?.apply({ type: 'lose', cause: 'host' }),
    undo: send('undo'),
    hint: send('hint'),
    autoSolve: send('solve'),
    stop: (): void => getStore()?.apply({ type: 'stop' }),
    nextLevel(): void {
      const store = getStore();
      const now = store?.get();
      if (now?.status === 'won' && now.setup.levels)
        store!.begin({ level: now.state.level + 1 }, now.seed!, false);
    },
    getRoute(): Direction[] {
      const state = getStore()?.get().state;
      return state ? routeOf(state) : [];
    },
    getSolution(): Cell[] | null {
      const state = getStore()?.get().state;
      const path = state && winningWalk(state.maze, state.step);
      return path ? cellsAlong(state.maze.lattice, path) : null;
    },
  };
}

const fieldsOf = (state: MazeState, status: GameStatus) => ({
  grid: state.grid,
  options: state.options,
  level: state.level,
  position: state.step.position,
  moves: state.step.moves,
  heading: state.heading,
  collected: collectedOf(state),
  canUndo: state.step.moves > 0 && isOpenToInput(status),
});

export function useMazeOrRefusal(options: UseMazeOptions): MazeGame | MazeError {
  const store = useStoredGame(mazeDefinition, options);
  const game = useGame(store, options, actionsOf, fieldsOf);
  useCanWinAfterRender(store instanceof MazeError ? undefined : store);
  return game;
}

/** A maze game with no view: show it with `MazeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useMaze(options: UseMazeOptions = {}): MazeGame {
  return orThrow(useMazeOrRefusal(options));
}
