import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  blankMaze,
  decodeMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  Maze,
  MazeDrawing,
  MazeEditor,
  mazeToPng,
  mazeToSvg,
  parseMaze,
  solveMaze,
  type Shape,
} from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { download } from './download';
import { FilePicker } from './FilePicker';
import './recipe.css';
import { SHAPES, sizeFor } from './sizes';
import { earlierMazes, useKeptMaze } from './useKeptMaze';

const TABS = ['Edit', 'Play', 'New', 'Share'] as const;
const first = () => generateMaze({ seed: 'studio', size: 10 });

export function Studio() {
  const [warning, warn] = useState('');
  const [grid, keep] = useKeptMaze(first, warn);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Edit');
  const [shape, setShape] = useState<Shape>('square');
  const [across, setAcross] = useState(10);
  const [arrows, setArrows] = useState(true);
  const [showSolution, setShowSolution] = useState(false);
  const [copied, setCopied] = useState('');
  const [isSettling, setSettling] = useState(false);
  const editor = useRef<HTMLDivElement>(null);
  const size = sizeFor(shape, across);
  const look = { ends: arrows ? 'arrows' : 'marks', showSolution } as const;
  const link = tab === 'Share' ? new URL(`#maze=${encodeMaze(grid)}`, location.href).href : '';

  /** Shows what goes wrong, and leaves the work as it is. */
  async function attempt(work: () => unknown) {
    warn('');
    try {
      await work();
    } catch (error) {
      warn((error as Error).message);
    }
  }
  function begin(next: typeof grid) {
    keep(next, true);
    flushSync(() => setTab('Edit'));
    editor.current?.querySelector<HTMLElement>('[data-part=board]')?.focus();
    // One tap too many would land on the new board.
    setSettling(true);
    setTimeout(() => setSettling(false), 400);
  }
  function open(file: File) {
    void attempt(async () => {
      const text = await file.text();
      const code = /#maze=([\w-]*)/.exec(text)?.[1];
      begin(code === undefined ? parseMaze(text) : decodeMaze(code));
    });
  }
  /** Maze text holds only walls of square cells. Any other maze is saved as its link, which opens here too. */
  function asText() {
    try {
      return formatMaze(grid);
    } catch {
      return `${link}\n`;
    }
  }

  return (
    <div className="recipe site">
      <header className="row">
        <h1>Maze Studio</h1>
        <nav className="tabs" aria-label="Studio">
          {TABS.map((name) => (
            <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      {warning && <p role="alert">{warning}</p>}

      {/* It stays mounted, so that Undo reaches back past a game or a new maze. */}
      <div hidden={tab !== 'Edit'} style={isSettling ? { pointerEvents: 'none' } : undefined}>
        <MazeEditor
          ref={editor}
          className="under-header"
          grid={grid}
          onChange={(event) => keep(event.grid)}
        />
      </div>

      {tab === 'Play' &&
        (solveMaze(grid) ? (
          <Maze
            grid={grid}
            fit="contain"
            className="stage"
            storageKey="maze-studio-play"
            autoFocus
          />
        ) : (
          <p role="status">This maze cannot be won yet. Go back to Edit, and open a way.</p>
        ))}

      {tab === 'New' && (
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
                {[6, 10, 15, 20, 30, 50, 100].map((cells) => (
                  <option key={cells}>{cells}</option>
                ))}
              </select>
            </label>
          </div>
          <button
            className="main"
            onClick={() => begin(generateMaze({ seed: Math.random(), shape, size }))}
          >
            Generate a maze
          </button>
          <button onClick={() => begin(blankMaze({ shape, size }))}>
            Draw the way, then grow a maze
          </button>
          <button onClick={() => begin(blankMaze({ shape, size, walls: 'none' }))}>
            Draw walls in an empty field
          </button>
          <FilePicker label="Open a text file" onChoose={open} />
          <small>The mazes that you leave are kept here, the latest six.</small>
          <div className="row">
            {earlierMazes().map((earlier, at) => (
              <button key={at} className="thumbnail" onClick={() => begin(earlier)}>
                <MazeDrawing grid={earlier} title={`Earlier maze ${at + 1}`} />
              </button>
            ))}
          </div>
        </section>
      )}

      {tab === 'Share' && (
        <div className="columns">
          <MazeDrawing grid={grid} {...look} className="preview" />
          <section className="card">
            <h2>As a link</h2>
            <input
              aria-label="Link"
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
            />
            <button
              className="main"
              onClick={() =>
                attempt(() => navigator.clipboard.writeText(link).then(() => setCopied(link)))
              }
            >
              {copied === link ? 'Copied' : 'Copy the link'}
            </button>
            <h2>As a file</h2>
            <div className="row">
              <label>
                <input type="checkbox" checked={arrows} onChange={() => setArrows(!arrows)} />{' '}
                Entrance and exit
              </label>
              <label>
                <input
                  type="checkbox"
                  checked={showSolution}
                  onChange={() => setShowSolution(!showSolution)}
                />{' '}
                Solution
              </label>
            </div>
            <div className="row">
              <button onClick={() => download(mazeToSvg(grid, look), 'maze.svg')}>Save SVG</button>
              <button
                onClick={() =>
                  attempt(async () =>
                    download(await mazeToPng(grid, { ...look, cellSize: 40 }), 'maze.png'),
                  )
                }
              >
                Save PNG
              </button>
              <button onClick={() => download(asText(), 'maze.txt')}>Save text</button>
            </div>
          </section>
        </div>
      )}
    </div>
  );
}
