import { useEffect, useRef, useState } from 'react';
import { generateMaze, MazeView, solveMaze, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const options = { size: 10, seed: 'race' };
// Until the visitor has recorded a faster run, the ghost strolls along the shortest route.
const stroll = solveMaze(generateMaze(options))!.map((to, at) => ({ to, elapsedMs: at * 450 }));
const ghost = (
  <g opacity={0.8}>
    <path d="M-.3.32V0a.3.3 0 0 1 .6 0v.32l-.15-.1-.15.1-.15-.1z" fill="#8e4ec6" />
    <path d="M-.11-.02h0m.22 0h0" stroke="#fff" strokeWidth={0.13} />
  </g>
);

export function GhostRace() {
  const [record, setRecord] = useState(stroll);
  const [passed, setPassed] = useState(0);
  const run = useRef(stroll.slice(0, 1));
  const fastest = useRef(stroll);
  const game = useMaze({
    ...options,
    onRestart() {
      run.current = stroll.slice(0, 1);
      setRecord(fastest.current);
      setPassed(0);
    },
    onWin: () => (fastest.current = run.current),
    onMove: ({ to, elapsedMs }) => run.current.push({ to, elapsedMs }),
  });

  // The ghost takes each step when the game's own clock says so, and that stops under a panel.
  const { status, getElapsedMs, lose } = game;
  useEffect(() => {
    const next = record[passed + 1];
    if (status !== 'playing' || !next) return;
    let timer: number;
    (function step() {
      const wait = next.elapsedMs - getElapsedMs();
      timer = window.setTimeout(wait > 0 ? step : arrive, wait);
    })();
    function arrive() {
      setPassed(passed + 1);
      if (passed + 2 === record.length) lose();
    }
    return () => clearTimeout(timer);
  }, [status, record, passed, getElapsedMs, lose]);

  return (
    <MazeView
      game={game}
      controls={{ toolbar: ['restart'] }}
      labels={{ won: 'You beat the ghost!', lost: 'The ghost won' }}
      renderResult={({ cause }) => (
        <p>{cause ? 'It will run the same way again.' : 'Next time, it runs as you did.'}</p>
      )}
      markers={[{ key: 'ghost', cell: record[passed].to, node: ghost, label: 'The ghost' }]}
    />
  );
}
