import { useEffect, useState } from 'react';
import { MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const BEANS = [
  { x: 7, y: 1 },
  { x: 1, y: 6 },
  { x: 5, y: 5 },
];
const bean = <ellipse rx={0.17} ry={0.25} transform="rotate(30)" fill="#7a4522" />;
const cup = <path d="M-.3-.2h.5v.08h.13v.22H.18Q.12.28-.05.28-.3.28-.3-.2" fill="#c2410c" />;
const door = (open: boolean) => (
  <path d="M-.24.33v-.4a.24.24 0 0 1 .48 0v.4z" fill={open ? '#15803d' : '#a8a29e'} />
);
const colors = {
  '--maze-wall': '#5b3a21',
  '--maze-trail': '#c2410c',
  '--maze-max-height': '45svh',
};

export function Branded() {
  const [left, setLeft] = useState(BEANS);
  const [seconds, setSeconds] = useState(60);
  const game = useMaze({
    size: 9,
    loops: 0.4,
    seed: 'roast',
    paused: seconds <= 0,
    canWin: () => left.length === 0,
    onMove: ({ to }) => setLeft((beans) => beans.filter(({ x, y }) => x !== to.x || y !== to.y)),
  });
  const { getElapsedMs } = game;
  useEffect(() => {
    const timer = setInterval(
      () => setSeconds(Math.max(0, 60 - Math.floor(getElapsedMs() / 1000))),
      200,
    );
    return () => clearInterval(timer);
  }, [getElapsedMs]);

  function again() {
    game.newGame();
    setLeft(BEANS);
    setSeconds(60);
  }
  return (
    <div
      style={{
        maxWidth: 440,
        margin: 'auto',
        padding: 16,
        borderRadius: 20,
        background: '#fdf1e0',
        color: '#3b2412',
        textAlign: 'center',
      }}
    >
      <p>
        Beans to find: {left.length} · {seconds} s
      </p>
      <MazeView
        game={game}
        controls={{ toolbar: false, status: false, dialog: false }}
        player={cup}
        goalMarker={door(left.length === 0)}
        markers={left.map((cell) => ({
          key: `${cell.x} ${cell.y}`,
          cell,
          node: bean,
          label: 'Bean',
        }))}
        style={colors}
      />
      {(game.result || seconds <= 0) && (
        <dialog ref={(dialog) => dialog?.showModal()} onClose={again} aria-label="Result">
          <p>{game.result ? 'Your coffee is on us!' : 'Time is up.'}</p>
          <form method="dialog">
            <button>Another round</button>
          </form>
        </dialog>
      )}
    </div>
  );
}
