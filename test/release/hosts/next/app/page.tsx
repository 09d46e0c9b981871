import {
  Chase,
  Maze,
  MazeBook,
  MazeDrawing,
  MazeEditor,
  MazeLab,
  SlidingPuzzle,
  Snake,
  zhCN,
} from 'react-maze-kit';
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
      <Maze id="given" grid={grid} labels={{ ...zhCN, won: `${zhCN.maze}!` }} />
      <Maze id="unseeded" />
      <Chase seed="host" />
      <Chase />
      <Snake seed="host" />
      <Snake labels={zhCN} />
      <SlidingPuzzle seed="host" autoStart />
      <SlidingPuzzle />
      <MazeLab labels={zhCN} />
      <MazeEditor defaultGrid={grid} labels={zhCN} />
      <MazeBook mazes={[{ grid }]} player={<circle r={0.3} />} labels={zhCN} answers />
      <MazeDrawing id="drawn" grid={grid} showSolution />
      <p id="analysis">{`${analyzeMaze(grid).cells} cells`}</p>
      <p id="called">{zhCN.bestRun(3, 61_000)}</p>
      <Hydrated />
    </main>
  );
}
