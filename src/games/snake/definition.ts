import { pickGiven } from '../../core/checks.js';
import { boardKey, shortSize, withoutDefaults } from '../../shell/state/boardKey.js';
import { checkRealTime, LONG_GAME_MS } from '../../shell/state/definition.js';
import { isOver } from '../../shell/state/session.js';
import type { BestScore } from '../../shell/state/types.js';
import type { StoredDefinition } from '../../shell/storage/definition.js';
import {
  begin,
  scoreOf,
  SNAKE_DEFAULTS,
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

const canonical = (setup: SnakeSetup): SnakeSetup =>
  withoutDefaults<SnakeSetup>({ ...setup, size: shortSize(setup.size) }, SNAKE_DEFAULTS);

export const snakeDefinition: StoredDefinition<SnakeTypes> = {
  name: 'snake',
  setupNames: ['size', 'grid', 'foodCount', 'wrap', 'autoplay'],
  realTime: true,
  canonical,
  check: checkRealTime,
  begin,
  restart: ({ setup, seed }) => begin(setup, seed),
  step,
  tickMs,
  isAtStake: ({ status, cycle }, elapsedMs) =>
    !isOver(status) && !cycle && elapsedMs >= LONG_GAME_MS,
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
  entryOf: ({ length, cycle }, result) =>
    !cycle && (result || scoreOf(length)) ? { score: scoreOf(length) } : null,
  kindOf: ({ lattice: { cols, rows }, setup }, speed) =>
    boardKey({ ...canonical(pickGiven(setup, ['grid', 'foodCount', 'wrap'])), cols, rows, speed }),
};
