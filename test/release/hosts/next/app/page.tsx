import { Chase, Maze, MazeDrawing, MazeLab, SlidingPuzzle, Snake } from 'react-maze-kit';
import { analyzeMaze, generateMaze } from 'react-maze-kit/core';
import { Hydrated } from './hydrated';

// @ts-expect-error This would pass if the package's types had decayed to `any`.
void (<Maze shape="star" />);

/** A server component: the core and the drawing run on the server alone. */
export default function Page() {
  const grid = generateMaze({ seed: 'server', size: 5 });
  return (
    <main>
      <Maze id="played" seed="host" size={6} storageKey="played" />
      <Maze id="given" grid={grid} />
      <Maze id="unseeded" />
      <Chase seed="host" />
      <Chase />
      <Snake seed="host" />
      <Snake />
      <SlidingPuzzle seed="host" autoStart />
      <SlidingPuzzle />
      <MazeLab />
      <MazeDrawing id="drawn" grid={grid} showSolution />
      <p id="analysis">{`${analyzeMaze(grid).cells} cells`}</p>
      <Hydrated />
    </main>
  );
}
