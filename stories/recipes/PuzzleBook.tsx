import { useState } from 'react';
import { MazeBook, mazeToPng, mazeToSvg, type MazeBookProps, type Shape } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { download } from './download';
import { bee, cheese, flower, mouse, planet, rocket } from './endArtwork';
import './recipe.css';
import { SHAPES } from './sizes';
import { useKeptForm } from './useKeptForm';
import { LEVELS, RULES, useRisingMazes, type MazeSet } from './useRisingMazes';

const MOST = 100;
const PAPERS = {
  A4: 'a4',
  Letter: 'letter',
  '6 x 9 in': { widthIn: 6, heightIn: 9 },
  '8 x 10 in': { widthIn: 8, heightIn: 10 },
} as const;
/** The other rules work on every shape. */
const SHAPES_FOR: Partial<Record<MazeSet['rule'], Shape[]>> = {
  ice: ['square', 'hex'],
  minotaur: ['square'],
};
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
  level: 'medium' as MazeSet['level'],
  shape: 'square' as Shape,
  rule: 'none' as MazeSet['rule'],
  ends: 'mouse' as keyof typeof ENDS,
  perPage: '1',
  paper: 'A4' as keyof typeof PAPERS,
  binding: 'loose',
  bridges: false,
  answers: true,
};
const CHOICES = {
  level: Object.keys(LEVELS),
  shape: SHAPES,
  rule: Object.keys(RULES),
  ends: Object.keys(ENDS),
  perPage: ['1', '2', '4', '6'],
  paper: Object.keys(PAPERS),
  binding: ['loose', 'bound'],
};

const imprintOf = ({ name, level, shape, rule, bridges }: MazeSet, count: number) =>
  `To make these again in Puzzle Book: name "${name}", mazes ${count}, level ${level}, cells ${shape}, rule ${rule}, bridges ${bridges ? 'on' : 'off'}.`;

export function PuzzleBook() {
  const [form, change] = useKeptForm('puzzle-book', FIRST, CHOICES);
  const [chosen, choose] = useState(1);
  const [isWriting, setWriting] = useState(false);
  const [refusal, setRefusal] = useState({ form, message: '' });
  const { name, rule } = form;
  const count = Math.max(1, Math.min(MOST, Math.round(+form.count) || 1));
  const shapes = SHAPES_FOR[rule] ?? SHAPES;
  const shape = shapes.includes(form.shape) ? form.shape : 'square';
  const canHaveBridges = shape === 'square' && rule === 'none';
  const set = { ...form, shape, bridges: form.bridges && canHaveBridges };
  const { mazes, made, problem } = useRisingMazes(set, count);
  const isReady = made === count;
  const number = Math.min(chosen, count);

  // With a rule, the ends are marked inside their cells, where play begins and ends.
  const ends = rule === 'none' ? 'arrows' : 'marks';
  const { caption, ...artwork } = ENDS[form.ends];
  const bookWith = (words: string) =>
    ({
      title: name,
      imprint: imprintOf(set, count),
      mazes: mazes.map(({ grid }) => ({
        grid,
        caption: ends === 'marks' && words === ENDS.arrows.caption ? undefined : words,
      })),
      perPage: +form.perPage as MazeBookProps['perPage'],
      answers: form.answers,
      ends,
    }) as const;

  async function save(file: string, make: () => Promise<Blob | string> | string) {
    setWriting(true);
    setRefusal({ form, message: '' });
    try {
      download(await make(), file);
    } catch (error) {
      setRefusal({ form, message: (error as Error).message });
    }
    setWriting(false);
  }
  const savePdf = () =>
    save(`${name.trim() || 'Mazes'}.pdf`, async () => {
      // It is large, so it is fetched only when it is wanted.
      const { mazeBookToPdf } = await import('react-maze-kit/pdf');
      const layout = { paper: PAPERS[form.paper], bound: form.binding === 'bound' };
      return new Blob([await mazeBookToPdf({ ...bookWith(ENDS.arrows.caption), ...layout })]);
    });
  function saveMaze(type: 'svg' | 'png') {
    const title = `${name} - Maze ${number}`;
    const draw = type === 'svg' ? mazeToSvg : mazeToPng;
    return save(`${title}.${type}`, () =>
      draw(mazes[number - 1].grid, { title, ends, cellSize: 48 }),
    );
  }

  const field = (key: 'name' | 'count' | keyof typeof CHOICES) => ({
    value: set[key],
    onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
  });
  const select = (label: string, key: keyof typeof CHOICES, values: string[] = CHOICES[key]) => (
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
        checked={set[key]}
        onChange={() => change({ [key]: !form[key] })}
      />
      {label}
    </label>
  );
  /** It keeps the focus while it waits, and the second half of a double click does nothing. */
  const action = (label: string, act: () => unknown, className?: string) => (
    <button
      className={className}
      aria-disabled={!isReady || isWriting || undefined}
      onClick={({ detail }) => isReady && !isWriting && detail < 2 && act()}
    >
      {label}
    </button>
  );
  const efforts = () => [...new Set([mazes[0].effort, mazes[count - 1].effort])].join(' to ');

  return (
    <div className="recipe site with-sidebar">
      <section className="card form no-print">
        <h1 className="beside">Puzzle Book</h1>
        <button onClick={() => change({ name: newName() })}>New set</button>
        {action('Download PDF', savePdf, 'main')}
        {action('Print', () => print())}
        <small className="wide">Use these buttons. In Storybook, Ctrl+P prints one cut page.</small>
        <p className="wide" role="alert">
          {problem || (refusal.form === form && refusal.message)}
        </p>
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
            onBlur={() => form.count !== `${count}` && change({ count: `${count}` })}
          />
        </label>
        {select('Level', 'level')}
        {select('Rule', 'rule')}
        {select('Cells', 'shape', shapes)}
        {select('Ends', 'ends')}
        {select('On a page', 'perPage')}
        {select('Paper of the PDF', 'paper')}
        {select('Binding of the PDF', 'binding')}
        {check('Answers', 'answers')}
        {check('Bridges', 'bridges', canHaveBridges)}
        <small className="wide" role="status">
          {isWriting
            ? 'Writing the file…'
            : !isReady
              ? `Made ${made} of ${count}…`
              : `${count === 1 ? 'One maze' : `${count} mazes, rising in effort`}: ${rule === 'none' ? 'a simulated player takes' : 'the best play takes'} ${efforts()} moves.`}
        </small>
        <div className="row wide">
          <select
            aria-label="Maze to save"
            value={number}
            onChange={({ target }) => choose(+target.value)}
          >
            {Array.from({ length: count }, (_, at) => (
              <option key={at} value={at + 1}>
                Maze {at + 1}
              </option>
            ))}
          </select>
          {action('Save SVG', () => saveMaze('svg'))}
          {action('Save PNG', () => saveMaze('png'))}
        </div>
        <small className="wide">A PDF, SVG or PNG file has no artwork.</small>
      </section>
      <MazeBook {...bookWith(caption)} solutionStyle="dashed" {...artwork} />
    </div>
  );
}
