import type { Solver } from '../core/solvers/index.js';
import type { Algorithm } from '../core/types.js';
import { playbackLabels, type PlaybackLabels } from '../shell/labels.js';

/** All the text of the lab. */
export interface MazeLabLabels extends PlaybackLabels {
  /** The name of the lab as a whole. */
  lab: string;
  heatMap: string;
  /** Stands for `heatMap` in the toolbar. */
  heatMapWord: string;
  /** The ends of the heat map's scale. */
  near: string;
  far: string;
  /** Names the dots that mark the searched cells on the heat map. */
  searched: string;
  /** One line on what an algorithm or a solver is doing. */
  explain: (method: Algorithm | Solver) => string;
  /** In its place while `weave` and `loops` change the carved maze. */
  diggingBridges: string;
  openingLoops: string;
  /** The two parts of a timeline that has a solver. Each counts its own steps. */
  carving: string;
  searching: string;
  step: (step: number, steps: number) => string;
  /** Passages opened so far, or with `'division'` walls built. */
  wallsChanged: (count: number) => string;
  cellsSearched: (count: number) => string;
  /** The length of the solver's route; null if it gave up. Every maze of the lab has a route. */
  routeFound: (moves: number | null) => string;
}

const METHODS: Record<Algorithm | Solver, string> = {
  backtracker: 'Walks to cells it has not seen, and backs up when it is stuck.',
  prim: 'Grows outwards, joining a random cell of its edge each time.',
  kruskal: 'Opens walls in random order, unless that would make a loop.',
  wilson: 'Wanders until it meets the maze, then carves that walk without its loops.',
  'aldous-broder': 'Wanders at random, and carves only when it enters a new cell.',
  'hunt-and-kill': 'Walks until it is stuck, then hunts for the first cell left out.',
  'growing-tree': 'Grows from its newest cell or from a random one, by the toss of a coin.',
  eller: 'Joins cells one row at a time, and leads each group downwards.',
  sidewinder: 'Carves a run along a row, then one way out of it.',
  'binary-tree': 'Opens one of two sides of each cell, by the toss of a coin.',
  division: 'Splits each room with a wall that has one door.',
  bfs: 'Searches all cells one step away, then two, and so on.',
  dfs: 'Follows one passage to its end before it tries another.',
  astar: 'Searches first where the goal seems nearest.',
  'wall-follower': 'Keeps one hand on the wall. With loops, that wall may never reach the goal.',
  'dead-end-fill': 'Fills in dead ends. What is left is the route, and any loops.',
};

export const labLabels: MazeLabLabels = {
  ...playbackLabels,
  lab: 'Maze lab',
  heatMap: 'Distance from the start',
  heatMapWord: 'Distance',
  near: 'Near',
  far: 'Far',
  searched: 'Searched',
  explain: (method) => METHODS[method],
  diggingBridges: 'Digs under corridors, and closes another passage for each crossing.',
  openingLoops: 'The maze is carved. Now dead ends are opened, to make loops.',
  carving: 'Carving',
  searching: 'Searching',
  step: (step, steps) => `Step ${step} of ${steps}`,
  wallsChanged: (count) => `Walls changed: ${count}`,
  cellsSearched: (count) => `Cells searched: ${count}`,
  routeFound: (moves) =>
    moves === null
      ? 'Gave up, though a route exists'
      : `Route: ${moves} move${moves === 1 ? '' : 's'}`,
};
