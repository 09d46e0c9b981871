import type { Maze } from '../../core/grid.js';

/** Why an edit was not made. Each is the name of a label. */
export type Refused =
  | 'outerWall'
  | 'bridgeWall'
  | 'cellTaken'
  | 'lastGoal'
  | 'coinLimit'
  | 'doorLimit'
  | 'needsDoor'
  | 'needsFloor'
  | 'nothingToErase'
  | 'cannotLink'
  | 'sizeLimit';

/** The maze after an edit, or why there was none. The given maze is never changed. */
export type Outcome = Maze | Refused;

/** One side of a cell. */
export type Edge = readonly [cell: number, slot: number];

/** What a press is aimed at. */
export interface Target {
  readonly cell: number;
  /** The side that is meant, if any. */
  readonly edge?: Edge;
}
