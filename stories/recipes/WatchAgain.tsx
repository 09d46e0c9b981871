import { useState } from 'react';
import { Maze, MazeReplay, type MazeResult } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

export function WatchAgain() {
  const [watched, setWatched] = useState<MazeResult>();
  if (!watched)
    return (
      <Maze
        contest
        size={8}
        coins={2}
        renderActions={(result) => (
          <span className="recipe">
            <button type="button" onClick={() => setWatched(result)}>
              Watch the replay
            </button>
          </span>
        )}
      />
    );
  return (
    <div className="recipe replay">
      <MazeReplay grid={watched.grid} recording={watched.recording!} autoplay />
      <div className="row">
        <button type="button" onClick={() => setWatched(undefined)}>
          Another maze
        </button>
      </div>
    </div>
  );
}
