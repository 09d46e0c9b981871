'use client';
import type { MazeError } from '../../core/error.js';
import type { Cell } from '../../core/types.js';
import { useBeforePaint } from '../../shell/hooks.js';
import { forceAction, type GetStore } from '../../shell/state/actions.js';
import { internalsIfAny, orThrow, useGame } from '../../shell/state/useGame.js';
import { useStoredGame } from '../../shell/storage/useStoredGame.js';
import { snakeDefinition, type SnakeTypes } from './definition.js';
import { bodyOf, scoreOf, type SnakeState } from './rules/index.js';
import type { SnakeGame, UseSnakeOptions } from './types.js';

const actionsOf = (getStore: GetStore<SnakeTypes>) => ({
  getBody(): Cell[] {
    const state = getStore()?.get().state;
    return state ? bodyOf(state).map(state.lattice.cellAt) : [];
  },
});

const fieldsOf = ({ lattice: { cols, rows }, head, length, winningLength, food }: SnakeState) => ({
  cols,
  rows,
  head,
  length,
  winningLength,
  food,
  score: scoreOf(length),
});

export function useSnakeOrRefusal(options: UseSnakeOptions): SnakeGame | MazeError {
  const game = useGame(useStoredGame(snakeDefinition, options), options, actionsOf, fieldsOf);
  const { store } = internalsIfAny<SnakeTypes>(game);
  useBeforePaint(() => {
    if (options?.autoplay && !options.paused && store?.get().state.status === 'ready')
      forceAction(store, { type: 'autoplay' });
  });
  return game;
}

/** Snake with no view: show it with `SnakeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useSnake(options: UseSnakeOptions = {}): SnakeGame {
  return orThrow(useSnakeOrRefusal(options));
}
