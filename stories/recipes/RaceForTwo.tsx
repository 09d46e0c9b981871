import { useState } from 'react';
import { MazeView, useMaze, type MazeGame } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

function Lane({
  game,
  name,
  keys,
  color,
}: {
  game: MazeGame;
  name: string;
  keys: 'wasd' | 'arrows';
  color: string;
}) {
  return (
    <section className="recipe">
      <p>
        {name}: {keys === 'wasd' ? 'W, A, S, D' : 'arrow keys'}
      </p>
      <MazeView
        game={game}
        fit="contain"
        aria-label={`${name}'s maze`}
        controls={{ keyboard: 'global', keys, pad: 'touch', toolbar: false, dialog: false }}
        style={{ '--maze-player': color }}
      />
    </section>
  );
}

export function RaceForTwo() {
  const [race, setRace] = useState(1);
  const options = { size: 9, seed: `race ${race}` };
  const red: MazeGame = useMaze({ ...options, onWin: () => green.lose() });
  const green: MazeGame = useMaze({ ...options, onWin: () => red.lose() });
  const winner = red.status === 'won' ? 'Red' : green.status === 'won' && 'Green';
  function nextRace() {
    setRace(race + 1);
    // If the button kept focus, Space would press it again in the middle of the race.
    red.focus();
  }
  return (
    <div className="recipe screen">
      <div className="row">
        <p role="status">
          <b>{winner ? `${winner} wins!` : 'First to the flag'}</b>
        </p>
        <button onClick={nextRace}>Next race</button>
      </div>
      <div className="pair" style={{ flex: 1 }}>
        <Lane game={red} name="Red" keys="wasd" color="#e5484d" />
        <Lane game={green} name="Green" keys="arrows" color="#12855a" />
      </div>
    </div>
  );
}
