'use client';
import { MazeError } from '../../core/error.js';
import { winningWalk } from '../../core/solvers/guide.js';
import { cellsAlong } from '../../core/solvers/solve.js';
import type { Cell, Direction } from '../../core/types.js';
import { isOpenToInput } from '../../shell/state/status.js';
import type { GameStatus } from '../../shell/state/types.js';
import { checkDirection, orThrow, useGame, type GetStore } from '../../shell/state/useGame.js';
import { saveActions, useStoredGame } from '../../shell/storage/useStoredGame.js';
import { collectedOf } from './collected.js';
import { mazeDefinition, type MazeTypes } from './definition.js';
import { routeOf, type MazeState } from './rules/state.js';
import type { MazeGame, UseMazeOptions } from './types.js';
import { useSecondAsking } from './useSecondAsking.js';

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
  useSecondAsking(store instanceof MazeError ? undefined : store);
  return game;
}

/** A maze game with no view: show it with `MazeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useMaze(options: UseMazeOptions = {}): MazeGame {
  return orThrow(useMazeOrRefusal(options));
}
