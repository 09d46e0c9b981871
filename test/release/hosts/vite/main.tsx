import { StrictMode, useEffect, useRef, useState, version } from 'react';
import { createRoot } from 'react-dom/client';
import {
  Chase,
  Maze,
  MazeDrawing,
  MazeLab,
  SlidingPuzzle,
  SnakeView,
  useSnake,
  type MazeResult,
} from 'react-maze-kit';
import { generateMaze, verifyRoute } from 'react-maze-kit/core';
import { ptBR } from 'react-maze-kit/locales/pt-BR';
import 'react-maze-kit/styles.css';

const drawn = generateMaze({ seed: 'drawn', size: 5, shape: 'hex' });

// @ts-expect-error This would pass if the package's types had decayed to `any`.
export const misuse = <Maze shape="star" />;

function App() {
  const [result, setResult] = useState<MazeResult>();
  const snake = useSnake({ seed: 'host' });
  // React 18 and 19 hand a ref to a component in different ways.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = `React ${version}, ref to ${root.current?.dataset.game}`;
  }, []);

  return (
    <main>
      <Maze ref={root} id="played" seed="host" size={6} onWin={setResult} />
      <p id="result">
        {result && verifyRoute(result.grid, result.route) && `${result.moves} moves`}
      </p>
      <Chase labels={ptBR} lang="pt-BR" />
      <SnakeView game={snake} />
      <SlidingPuzzle />
      <MazeDrawing id="drawn" grid={drawn} />
      <MazeLab />
    </main>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
