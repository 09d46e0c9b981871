import { astar } from './astar.js';
import { bfs } from './bfs.js';
import { deadEndFill } from './dead-end-fill.js';
import { dfs } from './dfs.js';
import type { TracedSolver } from './traced.js';
import { wallFollower } from './wall-follower.js';

/** A way to search a maze, for the lab to show. */
export type Solver = 'bfs' | 'astar' | 'dfs' | 'wall-follower' | 'dead-end-fill';

export const SOLVERS: Record<Solver, TracedSolver> = {
  bfs,
  astar,
  dfs,
  'wall-follower': wallFollower,
  'dead-end-fill': deadEndFill,
};
