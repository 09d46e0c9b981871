import { useEffect, useState } from 'react';
import { decodeMaze, encodeMaze, generateMaze, Maze, type MazeGrid } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const fresh = () => generateMaze({ seed: Math.random(), size: 12 });

function fromUrl(): MazeGrid | Error {
  const code = new URLSearchParams(location.hash.slice(1)).get('maze');
  try {
    return code ? decodeMaze(code) : fresh();
  } catch (error) {
    return error as Error;
  }
}

export function SharedLink() {
  const [grid, setGrid] = useState(fromUrl);
  const hash = grid instanceof Error ? location.hash : `#maze=${encodeMaze(grid)}`;
  useEffect(() => history.replaceState(history.state, '', new URL(hash, location.href)), [hash]);
  return (
    <div style={{ textAlign: 'center' }}>
      <a href={new URL(hash, location.href).href} target="_blank" style={{ color: 'inherit' }}>
        A link to this maze
      </a>{' '}
      <button onClick={() => setGrid(fresh())}>Another maze</button>
      {grid instanceof Error ? <p role="alert">{grid.message}</p> : <Maze grid={grid} />}
    </div>
  );
}
