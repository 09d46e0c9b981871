/** All the text of the lab. */
export interface MazeLabLabels {
  /** The name of the lab as a whole. */
  lab: string;
  play: string;
  pause: string;
  stepBack: string;
  stepForward: string;
  timeline: string;
  speed: string;
  times: (factor: number) => string;
  heatMap: string;
  step: (step: number, steps: number) => string;
  /** Passages opened so far, or with `'division'` walls built. */
  wallsChanged: (count: number) => string;
  cellsSearched: (count: number) => string;
  /** The length of the solver's route; null if it found none. */
  routeFound: (moves: number | null) => string;
}

export const labLabels: MazeLabLabels = {
  lab: 'Maze lab',
  play: 'Play',
  pause: 'Pause',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  timeline: 'Timeline',
  speed: 'Speed',
  times: (factor) => `${factor}×`,
  heatMap: 'Distance from the start',
  step: (step, steps) => `Step ${step} of ${steps}`,
  wallsChanged: (count) => `Walls changed: ${count}`,
  cellsSearched: (count) => `Cells searched: ${count}`,
  routeFound: (moves) =>
    moves === null ? 'No route found' : `Route: ${moves} move${moves === 1 ? '' : 's'}`,
};
