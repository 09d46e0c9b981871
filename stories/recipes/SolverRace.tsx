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
      <div className="row" style={{ flexWrap: 'nowrap' }}>
        <h2 style={{ flex: 1 }}>{SOLVERS[0][1]}</h2>
        <button className="main" onClick={() => setRace(race + 1)}>
          Start a race
        </button>
        <h2 style={{ flex: 1 }}>{SOLVERS[1][1]}</h2>
      </div>
      <div className="pair">
        {SOLVERS.map(([solver, name]) => (
          <MazeLab
            key={solver}
            aria-label={name}
            seed={race}
            size={20}
            loops={1}
            goal={{ x: 17, y: 10 }}
            solver={solver}
            startAt="search"
            autoplay={race > 0}
            style={{ '--maze-max-height': 'max(7rem, 100svh - 13rem)' }}
          />
        ))}
      </div>
    </div>
  );
}
