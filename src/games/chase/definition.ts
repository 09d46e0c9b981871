import { boardKey, shortSize, withoutDefaults } from '../../shell/state/boardKey.js';
import { checkRealTime, LONG_GAME_MS } from '../../shell/state/definition.js';
import { isOver } from '../../shell/state/session.js';
import type { BestScore } from '../../shell/state/types.js';
import type { StoredDefinition } from '../../shell/storage/definition.js';
import {
  begin,
  step,
  tickMs,
  type ChaseAction,
  type ChaseEvent,
  type ChaseState,
} from './rules/index.js';
import { CHASE_DEFAULTS, type ChaseSetup } from './rules/map.js';
import type { ChaseResult, UseChaseOptions } from './types.js';

export interface ChaseTypes {
  options: UseChaseOptions;
  setup: ChaseSetup;
  state: ChaseState;
  action: ChaseAction;
  event: ChaseEvent;
  result: ChaseResult;
  best: BestScore;
}

const canonical = (setup: ChaseSetup): ChaseSetup =>
  withoutDefaults<ChaseSetup>(
    // Corridors have no use for a density.
    {
      ...setup,
      size: shortSize(setup.size),
      wallDensity: setup.layout === 'maze' ? undefined : setup.wallDensity,
    },
    CHASE_DEFAULTS,
  );

export const chaseDefinition: StoredDefinition<ChaseTypes> = {
  name: 'chase',
  setupNames: ['size', 'mode', 'layout', 'wallDensity', 'grid', 'monsters'],
  realTime: true,
  canonical,
  check: checkRealTime,
  begin: (setup, seed) => begin(setup, seed),
  restart: ({ setup, seed }) => begin(setup, seed),
  step,
  tickMs,
  isAtStake: ({ status }, elapsedMs) => !isOver(status) && elapsedMs >= LONG_GAME_MS,
  report(event, { onScore }) {
    if (event.type === 'scored') onScore?.({ score: event.score });
  },
  resultOf: ({ score, seed, level }) => ({ score, seed, level }),
  entryOf: ({ score }, result) => (result || score ? { score } : null),
  kindOf: ({ setup }, speed) => boardKey({ ...canonical(setup), speed }),
};
