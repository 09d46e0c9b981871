import { useEffect, useState } from 'react';
import { decodeMaze, encodeMaze, generateMaze, Maze, type MazeGrid } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const fresh = () => generateMaze({ seed: Math.random(), size: 12 });

function fromUrl(): MazeGrid | Error {
  const code = new URLSearchParams(location.hash.slice(1)).get('maze');
  try {
    return code === null ? fresh() : decodeMaze(code);
  } catch (error) {
    return error as Error;
  }
}

export function SharedLink() {
  const [grid, setGrid] = useState(fromUrl);
  const [presses, setPresses] = useState(0);
  const link =
    grid instanceof Error ? undefined : new URL(`#maze=${encodeMaze(grid)}`, location.href).href;
  useEffect(() => history.replaceState(history.state, '', link), [link]);
  // A second link, opened in the same tab.
  useEffect(() => {
    const open = () => setGrid(fromUrl());
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, []);

  function another() {
    setGrid(fresh());
    setPresses(presses + 1);
  }

  return (
    <div className="recipe screen">
      <div className="row">
        {link && (
          <a href={link} target="_blank">
            A link to this maze
          </a>
        )}
        <button onClick={another}>Another maze</button>
      </div>
      {grid instanceof Error ? (
        <p role="alert">{grid.message}</p>
      ) : (
        // The board takes focus from the button, which Space would otherwise press again.
        <Maze
          key={presses}
          autoFocus={presses > 0}
          grid={grid}
          fit="contain"
          storageKey="shared-maze"
        />
      )}
    </div>
  );
}
