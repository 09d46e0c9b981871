import { SlidingPuzzle } from '../games/puzzle/SlidingPuzzle.js';
import type { SlidingPuzzleProps } from '../games/puzzle/types.js';
import { defineElement } from './element.js';
import { callback, flag, text } from './forms.js';
import { turnBasedForms, viewForms } from './shared-forms.js';

export type { PuzzleGameElement, PuzzleGameEvents } from './types.js';

defineElement<SlidingPuzzleProps>('puzzle-game', SlidingPuzzle, {
  ...turnBasedForms,
  ...viewForms,
  autoStart: flag,
  onMove: callback,
  image: text,
  showNumbers: flag,
});
