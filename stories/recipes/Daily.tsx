import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

// The date in UTC, so that everyone plays the same maze. With no 'new', "Play again" replays it.
export function Daily({ today = new Date().toISOString().slice(0, 10) }) {
  return (
    <>
      <h2 style={{ margin: 0, textAlign: 'center' }}>The maze of {today}</h2>
      <Maze
        seed={today}
        size={15}
        storageKey="daily-maze"
        controls={{ toolbar: ['restart', 'help'] }}
      />
    </>
  );
}
