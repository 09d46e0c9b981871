'use client';
import type { MazeError } from '../../core/error.js';
import type { Definition } from '../../shell/definition.js';
import { checkRealTime } from '../../shell/real-time.js';
import { keyOf } from '../../shell/setup.js';
import type { BestScore } from '../../shell/types.js';
import { orThrow, useGame } from '../../shell/useGame.js';
import type { ChaseSetup } from './map.js';
import {
  begin,
  step,
  tickMs,
  type ChaseAction,
  type ChaseEvent,
  type ChaseState,
} from './rules.js';
import type { ChaseGame, ChaseResult, UseChaseOptions } from './types.js';

export interface ChaseTypes {
  options: UseChaseOptions;
  setup: ChaseSetup;
  state: ChaseState;
  action: ChaseAction;
  event: ChaseEvent;
  result: ChaseResult;
  best: BestScore;
}

const definition: Definition<ChaseTypes> = {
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

const fieldsOf = ({ grid, player, monsters, score, pelletsLeft, lives, level }: ChaseState) => ({
  grid,
  position: player.position,
  monsters,
  score,
  pelletsLeft,
  lives,
  level,
});

export const useChaseOrRefusal = (options: UseChaseOptions): ChaseGame | MazeError =>
  useGame(definition, options, () => ({}), fieldsOf);

/** A pellet chase with no view: show it with `ChaseView`, or draw your own. Throws a `MazeError` on bad options. */
export function useChase(options: UseChaseOptions = {}): ChaseGame {
  return orThrow(useChaseOrRefusal(options));
}
