import {
  directionsOf,
  generateMaze,
  solveMaze,
  type MazeOptions,
} from '../../../src/core/index.ts';

export type Key = 'ArrowUp' | 'ArrowRight' | 'ArrowDown' | 'ArrowLeft' | 'Enter' | '?' | 'p';

/** Worked out here in Node, so it wins in a browser only if the seed gives the same maze there. */
export function routeOf(options: MazeOptions) {
  const grid = generateMaze(options);
  return directionsOf(grid, solveMaze(grid)!);
}

export const keyFor = (direction: string) =>
  `Arrow${direction[0].toUpperCase()}${direction.slice(1)}` as Key;
