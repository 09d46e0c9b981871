'use client';
import { useEffect } from 'react';
import { checkWhole } from '../../core/checks.js';
import { MazeError } from '../../core/error.js';
import { isOpenToInput } from '../../shell/state/session.js';
import type { GameStatus } from '../../shell/state/types.js';
import { internalsOf, orThrow, useGame, type GetStore } from '../../shell/state/useGame.js';
import { saveActions, useStoredGame } from '../../shell/storage/useStoredGame.js';
import { puzzleDefinition, type PuzzleTypes } from './definition.js';
import type { PuzzleState } from './rules/index.js';
import { findSolution } from './solver/findSolution.js';
import type { SlidingPuzzleGame, UseSlidingPuzzleOptions } from './types.js';

function actionsOf(getStore: GetStore<PuzzleTypes>) {
  const send = (type: 'start' | 'undo' | 'hint') => (): void => getStore()?.dispatch({ type });
  return {
    ...saveActions(puzzleDefinition, getStore),
    start: send('start'),
    undo: send('undo'),
    hint: send('hint'),
    autoSolve(): void {
      send('start')();
      getStore()?.dispatch({ type: 'solve' });
    },
    stop: (): void => getStore()?.apply({ type: 'stop' }),
    slide(tile: number): void {
      const store = getStore();
      store?.dispatch({
        type: 'slide',
        tile: checkWhole('tile', tile, 0, store.get().state.tiles.length - 1),
      });
    },
  };
}

const fieldsOf = ({ tiles, moves, lattice }: PuzzleState, status: GameStatus) => ({
  tiles,
  moves,
  canUndo: moves > 0 && isOpenToInput(status),
  cols: lattice.cols,
  rows: lattice.rows,
});

export function useSlidingPuzzleOrRefusal(
  options: UseSlidingPuzzleOptions,
): SlidingPuzzleGame | MazeError {
  const game = useGame(useStoredGame(puzzleDefinition, options), options, actionsOf, fieldsOf);
  const internals = game instanceof MazeError ? undefined : internalsOf<PuzzleTypes>(game);
  const store = internals?.store;
  const state = internals?.session.state;
  const unsolved =
    state && !state.plan && (state.hinting || state.status === 'solving') ? state.tiles : undefined;

  useEffect(() => {
    if (!store || !unsolved) return;
    const search = new AbortController();
    findSolution(unsolved, store.get().state.lattice.cols, search.signal).then(
      ({ moves }) => search.signal.aborted || store.apply({ type: 'plan', tiles: unsolved, moves }),
      (error: unknown) => {
        if (!search.signal.aborted) throw error;
      },
    );
    return () => search.abort();
  }, [store, unsolved]);
  return game;
}

/** A sliding puzzle with no view: show it with `SlidingPuzzleView`, or draw your own. Throws a `MazeError` on bad options. */
export function useSlidingPuzzle(options: UseSlidingPuzzleOptions = {}): SlidingPuzzleGame {
  return orThrow(useSlidingPuzzleOrRefusal(options));
}
