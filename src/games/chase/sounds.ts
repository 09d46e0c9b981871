import { LOSE, tune, WIN, type Note } from '../../shell/feedback/sound.js';
import type { ChaseEvent } from './rules/index.js';

/** In order of rank: a tick plays the first that has happened. */
export const SOUNDS: [ChaseEvent['type'] | 'ended', readonly Note[]][] = [
  ['caught', LOSE],
  ['ended', WIN],
  ['cleared', WIN],
  ['started', tune(0.08, 392, 523, 494, 659, 587, 784)],
  ['ate-monster', [[300, 0, 0.25, 1400]]],
  ['powered', tune(0.05, 330, 440, 587, 880)],
  ['ate', [[620, 0, 0.07, 880]]],
  ['stepped', [[190, 0, 0.035]]],
];
