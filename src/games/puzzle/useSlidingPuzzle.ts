'use client';
import { useEffect } from 'react';
import { checkWhole } from '../../core/checks.js';
import { MazeError } from '../../core/error.js';
import { forceAction, playInput, type GetStore } from '../../shell/state/actions.js';
import { isOpenToInput, type Session } from '../../shell/state/session.js';
import { internalsIfAny, orThrow, useGame } from '../../shell/state/useGame.js';
import { saveActions, useSavedGame } from '../../shell/storage/useSavedGame.js';
import { puzzleDefinition, type PuzzleTypes } from './definition.js';
import type { PuzzleState } from './rules/index.js';
import { findSolution } from './solver/findSolution.js';
import type { SlidingPuzzleGame, UseSlidingPuzzleOptions } from './types.js';

function actionsOf(getStore: GetStore<PuzzleTypes>) {
  const send = (type: 'start' | 'undo' | 'hint') => (): void => playInput(getStore(), { type });
  return {
    ...saveActions(puzzleDefinition, getStore),
    start: send('start'),
    undo: send('undo'),
    hint: send('hint'),
    autoSolve: (): void => playInput(getStore(), { type: 'start' }, { type: 'solve' }),
    stop: (): void => forceAction(getStore(), { type: 'stop' }),
    slide(tile: number): void {
      const store = getStore();
      if (!store) return;
      checkWhole('tile', tile, 0, store.get().state.tiles.length - 1);
      playInput(store, { type: 'slide', tile });
    },
  };
}

const fieldsOf = ({ tiles, moves, lattice }: PuzzleState, { status }: Session<PuzzleTypes>) => ({
  tiles,
  moves,
  canUndo: moves > 0 && isOpenToInput(status),
  cols: lattice.cols,
  rows: lattice.rows,
});

export function useSlidingPuzzleOrRefusal(
  options: UseSlidingPuzzleOptions,
): SlidingPuzzleGame | MazeError {
  const game = useGame(useSavedGame(puzzleDefinition, options), options, actionsOf, fieldsOf);
  const { store, session } = internalsIfAny<PuzzleTypes>(game);
  const state = session?.state;
  const unsolved =
    state && !state.plan && (state.hinting || state.status === 'solving') ? state.tiles : undefined;

  useEffect(() => {
    if (!store || !unsolved) return;
    const search = new AbortController();
    findSolution(unsolved, store.get().state.lattice.cols, search.signal).then(
      ({ moves }) =>
        search.signal.aborted || forceAction(store, { type: 'plan', tiles: unsolved, moves }),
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
