import type { DailyMazeLabels, MazeReplayLabels } from '../daily/labels.js';
import type { MazeEditorLabels } from '../editor/labels.js';
import type { ChaseLabels } from '../games/chase/labels.js';
import type { MazeLabels } from '../games/maze/labels.js';
import type { SlidingPuzzleLabels } from '../games/puzzle/labels.js';
import type { SnakeLabels } from '../games/snake/labels.js';
import type { MazeLabLabels } from '../lab/labels.js';
import type { MazeBookLabels } from '../print/labels.js';

/** The text of every component. */
export type AllLabels = MazeLabels &
  ChaseLabels &
  SnakeLabels &
  SlidingPuzzleLabels &
  DailyMazeLabels &
  MazeReplayLabels &
  MazeLabLabels &
  MazeEditorLabels &
  MazeBookLabels;
