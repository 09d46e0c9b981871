import { LONG_GAME_MS } from '../../shell/state/actions.js';
import { checkRealTime } from '../../shell/state/definition.js';
import type { BestScore } from '../../shell/state/types.js';
import { boardKey } from '../../shell/storage/boardKey.js';
import type { StoredDefinition } from '../../shell/storage/definition.js';
import {
  begin,
  scoreOf,
  step,
  tickMs,
  type SnakeAction,
  type SnakeEvent,
  type SnakeSetup,
  type SnakeState,
} from './rules/index.js';
import type { SnakeResult, UseSnakeOptions } from './types.js';

export interface SnakeTypes {
  options: UseSnakeOptions;
  setup: SnakeSetup;
  state: SnakeState;
  action: SnakeAction;
  event: SnakeEvent;
  result: SnakeResult;
  best: BestScore;
}

export const snakeDefinition: StoredDefinition<SnakeTypes> = {
  name: 'snake',
  setupNames: ['size', 'foodCount', 'wrap', 'autoplay'],
  realTime: true,
  check: checkRealTime,
  begin,
  restart: ({ setup, seed }) => begin(setup, seed),
  step,
  actionFor: ({ setup, status }, { paused }) =>
    setup.autoplay && status === 'ready' && !paused ? { type: 'autoplay' } : undefined,
  tickMs,
  isLong: ({ cycle }, elapsedMs) => !cycle && elapsedMs >= LONG_GAME_MS,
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
  // A kind of Snake is always spelled out in full.
  canonical: (setup) => setup,
  entryOf: ({ length, cycle }, result) =>
    !cycle && (result || scoreOf(length)) ? { score: scoreOf(length) } : null,
  kindOf: ({ lattice: { cols, rows }, setup }, speed) =>
    boardKey({ cols, rows, foodCount: setup.foodCount ?? 1, wrap: !!setup.wrap, speed }),
};
