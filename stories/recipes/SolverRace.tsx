import { useState } from 'react';
import { MazeLab } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const SOLVERS = [
  ['bfs', 'Breadth first'],
  ['astar', 'A*'],
] as const;

export function SolverRace() {
  const [race, setRace] = useState(0);
  return (
    <div className="recipe">
      <div className="row">
        <button className="main" onClick={() => setRace(race + 1)}>
          Start a race
        </button>
      </div>
      <div className="pair">
        {SOLVERS.map(([solver, name]) => (
          <div key={solver}>
            <h2>{name}</h2>
            <MazeLab
              aria-label={name}
              seed={race}
              size={20}
              loops={1}
              goal={{ x: 17, y: 10 }}
              solver={solver}
              startAt="search"
              autoplay={race > 0}
              style={{ '--maze-max-height': '56svh' }}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
