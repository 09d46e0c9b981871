import type { Definition } from '../../shell/state/definition.js';
import { checkRealTime } from '../../shell/state/speed.js';
import type { BestScore } from '../../shell/state/types.js';
import { keyOf } from '../../shell/storage/boardKey.js';
import {
  begin,
  step,
  tickMs,
  type ChaseAction,
  type ChaseEvent,
  type ChaseState,
} from './rules/index.js';
import type { ChaseSetup } from './rules/map.js';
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

export const chaseDefinition: Definition<ChaseTypes> = {
  name: 'chase',
  setupNames: ['size', 'mode', 'layout', 'wallDensity', 'grid', 'monsters'],
  realTime: true,
  check: checkRealTime,
  begin: (setup, seed) => begin(setup, seed),
  isFixed: (setup) => 'grid' in setup,
  restart: ({ setup, seed }) => begin(setup, seed),
  step,
  tickMs: (state, { speed }) => tickMs(state) / (speed ?? 1),
  report(event, { onScore }) {
    if (event.type === 'scored') onScore?.({ score: event.score });
  },
  resultOf: ({ score, seed, level }) => ({ score, seed, level }),
  entryOf: ({ score }) => ({ score }),
  kindOf: ({ setup }, { speed }) => keyOf({ ...setup, speed: speed ?? 1 }),
};
