import { useState } from 'react';
import { blankMaze, generateMaze, ice, minotaur, oneWay, portals, switches } from 'react-maze-kit';
import type { MazeRule, Shape, Size } from 'react-maze-kit';
import { FilePicker } from './FilePicker';
import { readMazeFile } from './mazeFiles';
import type { Shelf } from './shelf';
import { SHAPES, sizeFor } from './sizes';

export const RULES: { label: string; rule: MazeRule; shapes: Shape[] }[] = [
  { label: 'Ice', rule: ice(), shapes: ['square', 'hex'] },
  { label: 'Portals', rule: portals(), shapes: SHAPES },
  { label: 'One way', rule: oneWay(), shapes: SHAPES },
  { label: 'Switches', rule: switches(), shapes: SHAPES },
  { label: 'Minotaur', rule: minotaur(), shapes: ['square'] },
];
const SIZES = [6, 10, 15, 20, 30, 50, 100];
/** The maker of puzzles takes 400 cells at most. */
const WIDEST_PUZZLE = 15;

export type Beginning = Parameters<Shelf['begin']>;

interface NewMazeProps {
  hidden: boolean;
  /** `make` may throw, with a message for the user. */
  onBegin: (make: () => Beginning | Promise<Beginning>) => void;
}

function generated(shape: Shape, size: Size, chosen: typeof RULES): Beginning {
  const rules = chosen.length ? chosen.map(({ rule }) => rule) : undefined;
  const name = chosen.map(({ label }) => label).join(', ') || 'Maze';
  return [generateMaze({ seed: Math.random(), shape, size, rules }), name, 'generator'];
}

export function NewMaze({ hidden, onBegin }: NewMazeProps) {
  const [shape, setShape] = useState<Shape>('square');
  const [across, setAcross] = useState(10);
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const size = sizeFor(shape, across);
  const suits = ({ shapes }: (typeof RULES)[number]) =>
    shapes.includes(shape) && across <= WIDEST_PUZZLE;
  const chosen = RULES.filter((each) => suits(each) && ticked[each.label]);

  const blank = (walls: 'all' | 'none') => (): Beginning => [
    blankMaze({ shape, size, walls }),
    'Drawing',
    'blank',
    walls === 'all' ? 'path' : 'wall',
  ];
  const opened = (file: File) => async (): Promise<Beginning> => [
    readMazeFile(await file.text()),
    file.name.replace(/\.\w+$/, ''),
    'file',
  ];

  // The choices outlast a visit to another tab.
  if (hidden) return null;
  return (
    <section className="card">
      <div className="row">
        <label>
          Cells
          <select value={shape} onChange={({ target }) => setShape(target.value as Shape)}>
            {SHAPES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          Size
          <select value={across} onChange={({ target }) => setAcross(+target.value)}>
            {SIZES.map((cells) => (
              <option key={cells}>{cells}</option>
            ))}
          </select>
        </label>
      </div>
      <button onClick={() => onBegin(blank('all'))}>Draw the way, then grow a maze</button>
      <button onClick={() => onBegin(blank('none'))}>Draw walls in an empty field</button>
      <small>Ice, portals and the other rules are among the editor’s tools.</small>
      <fieldset className="row">
        <legend>Or have one made, with any rules</legend>
        {RULES.map((each) => (
          <label key={each.label}>
            <input
              type="checkbox"
              disabled={!suits(each)}
              checked={chosen.includes(each)}
              onChange={({ target }) => setTicked({ ...ticked, [each.label]: target.checked })}
            />
            {each.label}
          </label>
        ))}
        {across > WIDEST_PUZZLE && <small>Rules need a size of {WIDEST_PUZZLE} or less.</small>}
        <button className="main" onClick={() => onBegin(() => generated(shape, size, chosen))}>
          Generate a maze
        </button>
      </fieldset>
      <FilePicker label="Open a text file" onChoose={(file) => onBegin(opened(file))} />
    </section>
  );
}
