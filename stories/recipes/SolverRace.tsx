import { useState } from 'react';
import { MazeLab } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export function SolverRace() {
  const [race, setRace] = useState(0);
  return (
    <div style={{ textAlign: 'center' }}>
      <button onClick={() => setRace(race + 1)}>Start a race</button>
      <div
        style={{
          display: 'grid',
          gap: 24,
          gridTemplateColumns: 'repeat(auto-fit, minmax(280px, 1fr))',
        }}
      >
        {(['bfs', 'astar'] as const).map((solver) => (
          <div key={solver}>
            <h3>{solver}</h3>
            <MazeLab
              aria-label={solver}
              seed={race}
              size={24}
              loops={1}
              goal={{ x: 20, y: 12 }}
              solver={solver}
              startAt="search"
              autoplay={race > 0}
              style={{ '--maze-max-height': '60svh' }}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
