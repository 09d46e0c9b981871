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
import { plainRowsOf } from './rules/map-text.js';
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

const rowsOf = (map: string): string[] => plainRowsOf(map).map(({ text }) => text);

const canonical = (setup: ChaseSetup): ChaseSetup =>
  withoutDefaults<ChaseSetup>(
    // Corridors have no use for a density.
    {
      ...setup,
      size: shortSize(setup.size),
      // Of a stored best's map, only the key is known.
      map: typeof setup.map === 'string' ? rowsOf(setup.map).join('\n') : setup.map,
      wallDensity: setup.layout === 'maze' ? undefined : setup.wallDensity,
    },
    CHASE_DEFAULTS,
  );

function kindOf({ setup, monsters }: ChaseState, speed: number): string {
  // A small grid has fewer monsters by default, and shares its bests with a page that asks for that many.
  if (setup.map === undefined)
    return boardKey({ ...canonical({ ...setup, monsters: monsters.length }), speed });
  // A list is keyed by its checksum, which keeps the text of the map out of storage.
  return boardKey({ ...canonical(setup), map: rowsOf(setup.map), speed });
}

export const chaseDefinition: StoredDefinition<ChaseTypes> = {
  name: 'chase',
  setupNames: ['size', 'mode', 'layout', 'wallDensity', 'grid', 'map', 'monsters'],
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
  kindOf,
};
