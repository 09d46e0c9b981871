import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

// The date in UTC, so that everyone plays the same maze. With no 'new', "Play again" replays it.
export function Daily({ today = new Date().toISOString().slice(0, 10) }) {
  return (
    <div className="recipe screen">
      <h2>The maze of {today}</h2>
      {/* Bests are kept for a size, whatever the seed, so each day has a key of its own. */}
      <Maze
        fit="contain"
        seed={today}
        size={15}
        storageKey={`daily-maze-${today}`}
        controls={{ toolbar: ['restart', 'help'] }}
      />
    </div>
  );
}
