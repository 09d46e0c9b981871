'use client';
import type { MazeError } from '../../core/error.js';
import type { Cell } from '../../core/types.js';
import { orThrow, useGame, type GetStore } from '../../shell/state/useGame.js';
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

const fieldsOf = ({ lattice: { cols, rows }, head, length, food }: SnakeState) => ({
  cols,
  rows,
  head,
  length,
  food,
  score: scoreOf(length),
});

export const useSnakeOrRefusal = (options: UseSnakeOptions): SnakeGame | MazeError =>
  useGame(useStoredGame(snakeDefinition, options), options, actionsOf, fieldsOf);

/** Snake with no view: show it with `SnakeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useSnake(options: UseSnakeOptions = {}): SnakeGame {
  return orThrow(useSnakeOrRefusal(options));
}
