import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

// The class `screen` is a flex column of 100dvh. The game takes what the heading leaves of it.
export function FullScreen() {
  return (
    <div className="recipe screen">
      <h1>Night run</h1>
      <Maze
        fit="contain"
        size={{ cols: 9, rows: 11 }}
        seed="night"
        theme="neon"
        levels
        storageKey="night-run"
      />
    </div>
  );
}
