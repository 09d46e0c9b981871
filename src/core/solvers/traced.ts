import type { Maze } from '../grid.js';

/** A solver's work, for the lab to replay. */
export interface Trace {
  /** The cells that it looked at, in order. A cell may come more than once. */
  readonly visits: ArrayLike<number>;
  /** The route that it found, from the start to a goal. */
  readonly path: ArrayLike<number> | null;
}

export type TracedSolver = (maze: Maze) => Trace;
