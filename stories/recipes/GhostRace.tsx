import { useEffect, useRef, useState } from 'react';
import { generateMaze, MazeView, solveMaze, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const options = { size: 10, seed: 'race' };
// Until the visitor has recorded a faster run, the ghost strolls along the shortest route.
const stroll = solveMaze(generateMaze(options))!.map((to, at) => ({ to, elapsedMs: at * 450 }));
const ghost = (
  <circle r={0.26} fill="none" stroke="#8e4ec6" strokeWidth={0.1} strokeDasharray=".05 .18" />
);

export function GhostRace() {
  const [record, setRecord] = useState(stroll);
  const run = useRef(stroll.slice(0, 1));
  const [now, setNow] = useState(0);
  const game = useMaze({
    ...options,
    onStart: () => (run.current = stroll.slice(0, 1)),
    onMove: ({ to, elapsedMs }) => run.current.push({ to, elapsedMs }),
    onWin: ({ elapsedMs }) =>
      elapsedMs < record[record.length - 1].elapsedMs && setRecord(run.current),
  });
  const { getElapsedMs } = game;
  useEffect(() => {
    const timer = setInterval(() => setNow(getElapsedMs()), 50);
    return () => clearInterval(timer);
  }, [getElapsedMs]);

  const passed = record.filter(({ elapsedMs }) => elapsedMs <= now);
  const cell = passed[passed.length - 1].to;
  return (
    <MazeView
      game={game}
      controls={{ toolbar: ['restart'] }}
      markers={[{ key: 'ghost', cell, node: ghost }]}
    />
  );
}
