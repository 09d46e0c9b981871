'use client';
import { MazeError } from '../../core/error.js';
import type { Cell } from '../../core/types.js';
import type { Definition } from '../../shell/definition.js';
import { useBeforePaint } from '../../shell/effects.js';
import { checkRealTime } from '../../shell/real-time.js';
import { keyOf } from '../../shell/setup.js';
import type { BestScore } from '../../shell/types.js';
import { insideOf, orThrow, useGame, type GetStore } from '../../shell/useGame.js';
import {
  begin,
  bodyOf,
  scoreOf,
  step,
  tickMs,
  type SnakeAction,
  type SnakeEvent,
  type SnakeSetup,
  type SnakeState,
} from './rules.js';
import type { SnakeGame, SnakeResult, UseSnakeOptions } from './types.js';

export interface SnakeTypes {
  options: UseSnakeOptions;
  setup: SnakeSetup;
  state: SnakeState;
  action: SnakeAction;
  event: SnakeEvent;
  result: SnakeResult;
  best: BestScore;
}

const definition: Definition<SnakeTypes> = {
  name: 'snake',
  setupNames: ['size', 'foodCount', 'wrap', 'autoplay'],
  realTime: true,
  check: checkRealTime,
  begin,
  restart: ({ setup, seed }) => begin(setup, seed),
  step,
  tickMs: (state, { speed }) => tickMs(state) / (speed ?? 1),
  report(event, { onScore }) {
    if (event.type === 'ate') onScore?.({ score: scoreOf(event.length), length: event.length });
  },
  resultOf: ({ length, seed, cause, cycle }) => ({
    score: scoreOf(length),
    length,
    seed,
    cause,
    assisted: !!cycle,
  }),
  entryOf: ({ score, assisted }) => (assisted ? null : { score }),
  kindOf: ({ lattice: { cols, rows }, setup }, { speed }) =>
    keyOf({ cols, rows, foodCount: setup.foodCount ?? 1, wrap: !!setup.wrap, speed: speed ?? 1 }),
};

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

export function useSnakeOrRefusal(options: UseSnakeOptions): SnakeGame | MazeError {
  const game = useGame(definition, options, actionsOf, fieldsOf);
  useBeforePaint(() => {
    if (game instanceof MazeError) return;
    const { store } = insideOf<SnakeTypes>(game);
    if (store.get().setup.autoplay && store.get().status === 'ready')
      store.dispatch({ type: 'autoplay' });
  });
  return game;
}

/** Snake with no view: show it with `SnakeView`, or draw your own. Throws a `MazeError` on bad options. */
export function useSnake(options: UseSnakeOptions = {}): SnakeGame {
  return orThrow(useSnakeOrRefusal(options));
}
