'use client';
import { useEffect } from 'react';
import { checkTypes, checkWhole } from '../../core/checks.js';
import { MazeError } from '../../core/error.js';
import type { Definition } from '../../shell/definition.js';
import type { BestRun } from '../../shell/types.js';
import { insideOf, orThrow, useGame, type GetStore } from '../../shell/useGame.js';
import {
  begin,
  directionOf,
  play,
  restart,
  step,
  type PuzzleAction,
  type PuzzleEvent,
  type PuzzleSetup,
  type PuzzleState,
} from './rules.js';
import { solvePuzzle } from './solver/solvePuzzle.js';
import type { SlidingPuzzleGame, SlidingPuzzleResult, UseSlidingPuzzleOptions } from './types.js';

export interface PuzzleTypes {
  options: UseSlidingPuzzleOptions;
  setup: PuzzleSetup;
  state: PuzzleState;
  action: PuzzleAction;
  event: PuzzleEvent;
  result: SlidingPuzzleResult;
  best: BestRun;
}

interface Progress extends Pick<PuzzleState, 'status' | 'started' | 'shown' | 'undone'> {
  slid: number[];
}

const definition: Definition<PuzzleTypes> = {
  name: 'puzzle',
  setupNames: ['size', 'autoStart'],
  check: (options) => checkTypes('function', options, 'onMove'),
  begin,
  restart,
  step,
  tickMs: ({ status, plan, pace }) => (status === 'solving' && plan ? pace!.tickMs : 0),
  clockWaits: ({ history }) => history === undefined,
  report(event, { onMove }, elapsedMs) {
    if (event.type === 'moved')
      onMove?.({ tile: event.tile, direction: event.direction, moves: event.moves, elapsedMs });
  },
  resultOf: ({ moves, shown, undone }, seed, elapsedMs) => ({
    moves,
    elapsedMs,
    assisted: shown || undone,
    seed: seed!,
  }),
  entryOf: ({ assisted, moves, elapsedMs }) => (assisted ? null : { moves, elapsedMs }),
  kindOf: ({ lattice }) => `${lattice.cols}x${lattice.rows}`,
  progress: {
    save({ status, started, shown, undone, history }): Progress {
      const slid = [];
      for (let move = history; move; move = move.rest) slid.push(move.tile);
      return {
        status: status === 'solving' ? 'playing' : status,
        started,
        shown,
        undone,
        slid: slid.reverse(),
      };
    },
    load(fresh, saved) {
      const { slid, status, started, shown, undone } = saved as Progress;
      let state = restart({ ...fresh, started, shown });
      for (const tile of slid) {
        if (!directionOf(state, tile)) throw new RangeError();
        state = play(state, tile);
      }
      return { ...state, status, undone };
    },
  },
};

function actionsOf(getStore: GetStore<PuzzleTypes>) {
  const send = (type: 'start' | 'undo' | 'hint') => (): void => getStore()?.dispatch({ type });
  return {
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

const fieldsOf = ({ tiles, moves, lattice }: PuzzleState) => ({
  tiles,
  moves,
  cols: lattice.cols,
  rows: lattice.rows,
});

export function useSlidingPuzzleOrRefusal(
  options: UseSlidingPuzzleOptions,
): SlidingPuzzleGame | MazeError {
  const game = useGame(definition, options, actionsOf, fieldsOf);
  const inside = game instanceof MazeError ? undefined : insideOf<PuzzleTypes>(game);
  const store = inside?.store;
  const state = inside?.snapshot.state;
  const unsolved =
    state && !state.plan && (state.hinting || state.status === 'solving') ? state.tiles : undefined;

  useEffect(() => {
    if (!store || !unsolved) return;
    const search = new AbortController();
    solvePuzzle({
      tiles: unsolved,
      cols: store.get().state.lattice.cols,
      signal: search.signal,
    }).then(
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
