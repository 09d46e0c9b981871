import { useMemo, useState } from 'react';
import {
  analyzeMaze,
  generateMaze,
  MazeBook,
  mazeToPng,
  mazeToSvg,
  type MazeBookProps,
  type Shape,
} from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { download } from './download';
import { bee, cheese, flower, mouse, planet, rocket } from './endArtwork';
import './recipe.css';
import { SHAPES, sizeFor } from './sizes';

const MOST = 100;
/** Cells across the first maze and the last. */
const LEVELS = { easy: [5, 10], medium: [9, 18], hard: [16, 32] };
const ENDS = {
  arrows: { caption: 'Find the way from one arrow to the other.' },
  mouse: { player: mouse, goalMarker: cheese, caption: 'Help the mouse to the cheese.' },
  bee: { player: bee, goalMarker: flower, caption: 'Fly the bee to the flower.' },
  rocket: { player: rocket, goalMarker: planet, caption: 'Steer the rocket to the planet.' },
};
const WORDS = [
  ['Amber', 'Brisk', 'Curly', 'Dusky', 'Misty', 'Mossy', 'Sunny', 'Twisty'],
  ['Badger', 'Comet', 'Garden', 'Harbour', 'Lantern', 'Meadow', 'Otter', 'Tower'],
];
const pick = (count: number) => Math.floor(Math.random() * count);
const newName = () => [...WORDS.map((words) => words[pick(words.length)]), 10 + pick(90)].join(' ');

const FIRST = {
  name: 'Twisty Garden 12',
  count: '6',
  level: 'medium',
  shape: 'square',
  ends: 'mouse',
  perPage: '1',
  bridges: false,
  answers: true,
};

/** Many mazes of growing size, sorted by the effort that they take, and `count` of them spread evenly over that. */
function risingMazes(name: string, count: number, level: string, shape: Shape, weave: number) {
  const [least, most] = LEVELS[level as keyof typeof LEVELS];
  const pool = Array.from({ length: 3 * count }, (_, at) => {
    const size = sizeFor(shape, least + ((most - least) * at) / (3 * count - 1), 1.1);
    const grid = generateMaze({ seed: `${name} ${at}`, shape, size, weave });
    return { grid, effort: analyzeMaze(grid).effort! };
  });
  return pool.sort((a, b) => a.effort - b.effort).filter((_, at) => at % 3 === 1);
}

export function PuzzleBook() {
  const [form, setForm] = useState(FIRST);
  const [chosen, choose] = useState(1);
  const { name, level, shape } = form;
  const count = Math.max(1, Math.min(MOST, Math.round(+form.count)));
  const weave = form.bridges && shape === 'square' ? 0.6 : 0;
  const { caption, ...artwork } = ENDS[form.ends as keyof typeof ENDS];
  const mazes = useMemo(
    () => risingMazes(name, count, level, shape as Shape, weave),
    [name, count, level, shape, weave],
  );

  const field = (key: 'name' | 'count' | 'level' | 'shape' | 'ends' | 'perPage') => ({
    value: form[key],
    onChange: ({ target }: { target: { value: string } }) =>
      setForm({ ...form, [key]: target.value }),
  });
  const select = (label: string, key: Parameters<typeof field>[0], values: string[]) => (
    <label>
      {label}
      <select {...field(key)}>
        {values.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );
  const check = (label: string, key: 'bridges' | 'answers', applies = true) => (
    <label className="check">
      <input
        type="checkbox"
        disabled={!applies}
        checked={applies && form[key]}
        onChange={() => setForm({ ...form, [key]: !form[key] })}
      />
      {label}
    </label>
  );
  const number = Math.min(chosen, count);
  async function save(type: 'svg' | 'png') {
    const title = `${name} - Maze ${number}`;
    const options = { title, ends: 'arrows', cellSize: 48 } as const;
    const file = (type === 'svg' ? mazeToSvg : mazeToPng)(mazes[number - 1].grid, options);
    download(await file, `${title}.${type}`);
  }

  return (
    <div className="recipe site with-sidebar">
      <section className="card form no-print">
        <h1>Puzzle Book</h1>
        <label className="wide">
          The set&apos;s name, which decides its mazes <input {...field('name')} maxLength={60} />
        </label>
        <label>
          Mazes, up to {MOST}
          <input
            type="number"
            min={1}
            max={MOST}
            {...field('count')}
            onBlur={() => setForm({ ...form, count: `${count}` })}
          />
        </label>
        {select('On a page', 'perPage', ['1', '2', '4', '6'])}
        {select('Level', 'level', Object.keys(LEVELS))}
        {select('Cells', 'shape', SHAPES)}
        {select('Ends', 'ends', Object.keys(ENDS))}
        <div>
          {check('Answers', 'answers')}
          {check('Bridges', 'bridges', form.shape === 'square')}
        </div>
        <button onClick={() => setForm({ ...form, name: newName() })}>New set</button>
        <button className="main" onClick={() => print()}>
          Print
        </button>
        <small className="wide" role="status">
          {count === 1 ? 'One maze' : `${count} mazes, rising in effort`}: a simulated player takes{' '}
          {[...new Set([mazes[0].effort, mazes[count - 1].effort])].join(' to ')} moves.
        </small>
        <div className="row wide">
          <select
            aria-label="Maze to save"
            value={number}
            onChange={({ target }) => choose(+target.value)}
          >
            {mazes.map((_, at) => (
              <option key={at} value={at + 1}>
                Maze {at + 1}
              </option>
            ))}
          </select>
          <button onClick={() => save('svg')}>Save SVG</button>
          <button onClick={() => save('png')}>Save PNG</button>
        </div>
        <small className="wide">A file has the maze and its arrows, without artwork.</small>
      </section>
      <MazeBook
        title={name}
        mazes={mazes.map(({ grid }) => ({ grid, caption }))}
        perPage={+form.perPage as MazeBookProps['perPage']}
        answers={form.answers}
        ends="arrows"
        solutionStyle="dashed"
        {...artwork}
      />
    </div>
  );
}
