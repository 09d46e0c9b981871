import { useEffect, useState } from 'react';
import {
  exitsOf,
  generateMaze,
  MazeView,
  readRecording,
  solveTurns,
  useMaze,
  type RecordedRun,
} from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const grid = generateMaze({ size: 10, seed: 'race' });
// Until the visitor has recorded a faster run, the ghost strolls along the shortest route.
const shortest = solveTurns(grid)!;
const stroll = { won: true, turns: shortest, timesMs: shortest.map((_, at) => 1500 + at * 450) };
const ghost = (
  <g opacity={0.8}>
    <path d="M-.3.32V0a.3.3 0 0 1 .6 0v.32l-.15-.1-.15.1-.15-.1z" fill="#8e4ec6" />
    <path d="M-.11-.02h0m.22 0h0" stroke="#fff" strokeWidth={0.13} />
  </g>
);

type RaceProps = { rival: RecordedRun; isRematch: boolean; onAgain: (run: RecordedRun) => void };

function Race({ rival, isRematch, onAgain }: RaceProps) {
  const game = useMaze({ grid, contest: true });
  const { status, start, focus, getElapsedMs, lose } = game;
  const [made, setMade] = useState(0);
  const cell = rival.turns
    .slice(0, made)
    .reduce(
      (from, turn) => exitsOf(grid, from).find(({ direction }) => direction === turn)!.to,
      grid.start,
    );

  // "Race again" needs no second press on Start.
  useEffect(() => {
    if (!isRematch) return;
    start();
    focus();
  }, [isRematch, start, focus]);

  // The ghost makes each turn when the contest's clock says so.
  useEffect(() => {
    if (status !== 'playing') return;
    if (made === rival.turns.length) return lose();
    const timer = setTimeout(() => setMade(made + 1), rival.timesMs[made] - getElapsedMs());
    return () => clearTimeout(timer);
  }, [status, rival, made, getElapsedMs, lose]);

  return (
    <MazeView
      game={game}
      controls={{ toolbar: false }}
      labels={{
        maze: 'Race the ghost',
        contestRule: () => 'Reach the flag before the ghost does.',
        mazeHelp: 'The ghost is on its way to the flag.',
        won: 'You beat the ghost!',
        lost: 'The ghost won',
      }}
      renderResult={({ cause }) => (
        <p>{cause ? 'It will run the same way again.' : 'Next time, it runs as you did.'}</p>
      )}
      renderActions={({ recording }) => (
        <span className="recipe">
          <button type="button" onClick={() => onAgain(readRecording(grid, recording!)!)}>
            Race again
          </button>
        </span>
      )}
      markers={[{ key: 'ghost', cell, node: ghost, label: 'The ghost' }]}
    />
  );
}

export function GhostRace() {
  const [{ number, rival }, setRace] = useState({ number: 1, rival: stroll });
  // A contest has one attempt, so each race is a new one.
  return (
    <Race
      key={number}
      rival={rival}
      isRematch={number > 1}
      onAgain={(run) => setRace({ number: number + 1, rival: run.won ? run : rival })}
    />
  );
}
