import type { SharedLabels } from '../labels.js';
import type { BestScore } from '../state/types.js';

/** The best score to show while a game that may beat it goes on. */
export const bestText = (best: BestScore | null, score: number, labels: SharedLabels): string =>
  labels.bestScore(Math.max(best?.score ?? 0, score));
