import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const bean = <ellipse rx={0.2} ry={0.29} transform="rotate(30)" fill="#7a4522" />;
const cup = <path d="M-.34-.24h.56v.1h.15v.26H.2Q.14.32-.06.32-.34.32-.34-.24" fill="#c2410c" />;
const card = {
  maxWidth: 720,
  padding: 16,
  borderRadius: 20,
  background: '#fdf1e0',
  color: '#3b2412',
};

export function Branded() {
  return (
    <Maze
      size={9}
      loops={0.4}
      seed="roast"
      coins={3}
      timeLimitMs={90_000}
      player={cup}
      facing="flip"
      coinMarker={bean}
      controls={{ toolbar: false }}
      // A loss and a win with help come here too, and earn nothing.
      renderResult={({ cause, assisted }) => (
        <p>{cause || assisted ? 'No coffee this time.' : 'Your coffee is on us!'}</p>
      )}
      labels={{
        won: 'All beans are in',
        playAgain: 'Another round',
        coin: 'Bean',
        coins: (held, all) => `${held}/${all} beans`,
        coinsLeft: (count) => `Beans still to find: ${count}.`,
      }}
      style={{
        ...card,
        '--maze-wall': '#5b3a21',
        '--maze-trail': '#c2410c',
        '--maze-goal': '#15803d',
        '--maze-accent': '#9a3412',
        '--maze-max-height': '55svh',
      }}
    />
  );
}
