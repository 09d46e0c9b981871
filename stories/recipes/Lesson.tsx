import { useEffect, useState } from 'react';
import { GameBoard, MazeView, useMaze, type Direction } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const WAYS: Direction[] = ['up', 'right', 'down', 'left'];
const TURNS: Record<string, number> = { forward: 0, right: 1, left: 3 };
const robot = <path d="M.36 0-.3.3-.14 0-.3-.3z" fill="#1d4fc4" />;
const wordsOf = (text: string) => text.toLowerCase().match(/[^\s,;]+/g) ?? [];

export function Lesson() {
  const [program, setProgram] = useState('forward\nright\nforward');
  const [left, setLeft] = useState<string[]>([]);
  const [note, setNote] = useState('Lead the robot to the flag with forward, left and right.');
  function end(why: string) {
    setLeft([]);
    setNote(why);
  }
  const game = useMaze({
    size: 4,
    seed: 'lesson',
    onBump: ({ direction }) => end(`Bump! The robot met a wall going ${direction}.`),
    onWin: () => end('The robot is home.'),
  });
  const { heading, face, move } = game;

  useEffect(() => {
    if (!left.length) return;
    const timer = setTimeout(() => {
      const way = WAYS[(WAYS.indexOf(heading ?? 'right') + TURNS[left[0]]) % 4];
      if (left.length > 1) setLeft(left.slice(1));
      else end('The program has ended short of the flag.');
      (left[0] === 'forward' ? move : face)(way);
    }, 300);
    return () => clearTimeout(timer);
  }, [left, heading, face, move]);

  function run() {
    const words = wordsOf(program);
    const unknown = words.find((word) => !Object.keys(TURNS).includes(word));
    if (unknown) return end(`The robot does not know "${unknown}".`);
    game.restart();
    setLeft(words);
    setNote(words.length ? 'Running…' : 'The program is empty.');
  }

  return (
    <MazeView
      game={game}
      className="recipe screen"
      fit="contain"
      controls={false}
      theme="paper"
      player={robot}
      facing="rotate"
    >
      <GameBoard />
      <p role="status">{note}</p>
      <div className="row">
        <textarea
          aria-label="Program"
          rows={5}
          value={program}
          onChange={(event) => setProgram(event.target.value)}
        />
        <button className="main" onClick={run}>
          Run
        </button>
      </div>
    </MazeView>
  );
}
