'use client';
import type { MazeError } from '../../core/error.js';
import { orThrow, useGame } from '../../shell/state/useGame.js';
import { useStoredGame } from '../../shell/storage/useStoredGame.js';
import { chaseDefinition } from './definition.js';
import type { ChaseState } from './rules/index.js';
import type { ChaseGame, UseChaseOptions } from './types.js';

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
  useGame(useStoredGame(chaseDefinition, options), options, () => ({}), fieldsOf);

/** A pellet chase with no view: show it with `ChaseView`, or draw your own. Throws a `MazeError` on bad options. */
export function useChase(options: UseChaseOptions = {}): ChaseGame {
  return orThrow(useChaseOrRefusal(options));
}
