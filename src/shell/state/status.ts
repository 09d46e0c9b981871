import type { GameStatus } from './types.js';

export const isOver = (status: GameStatus): boolean => status === 'won' || status === 'lost';
export const isRunning = (status: GameStatus): boolean =>
  status === 'playing' || status === 'solving';

/** The player's inputs count. */
export const isOpenToInput = (status: GameStatus): boolean =>
  status !== 'paused' && !isOver(status);
