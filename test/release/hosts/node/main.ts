import {
  decodeMaze,
  directionsOf,
  encodeMaze,
  generateMaze,
  MazeError,
  mazeToSvg,
  solveMaze,
  verifyRoute,
  type MazeGrid,
} from 'react-maze-kit/core';

const grid: MazeGrid = decodeMaze(encodeMaze(generateMaze({ seed: 'host', size: 6 })));
const route = directionsOf(grid, solveMaze(grid)!);

let refusal;
try {
  // @ts-expect-error This would pass if the package's types had decayed to `any`.
  generateMaze({ seed: 'host', shape: 'star' });
} catch (error) {
  if (error instanceof MazeError) refusal = error.message;
}

console.log(
  JSON.stringify({ route, valid: verifyRoute(grid, route), svg: mazeToSvg(grid), refusal }),
);
