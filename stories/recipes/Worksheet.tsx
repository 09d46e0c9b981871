import { useMemo, useState } from 'react';
import { analyzeMaze, generateMaze, MazeDrawing, mazeToSvg, type Shape } from 'react-maze-kit';
import './recipe.css';

// A page's box fits both A4 and Letter inside their margins.
const CSS = `
  @page { margin: 14mm; }
  .sheets { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); }
  .sheet { padding: 16px; background: #fff; color: #000; outline: 1px solid #8886; text-align: center; }
  .sheet svg { width: 100%; max-height: 215mm; }
  @media print {
    .recipe .no-print { display: none; }
    .recipe.recipe { display: block; }
    .sheets { display: block; }
    .sheet { padding: 0; outline: 0; break-inside: avoid; }
    .sheet + .sheet { break-before: page; }
  }`;

/** Of many mazes, the run of `count` whose solutions differ least in length. */
function alikeMazes(shape: Shape, across: number, count: number) {
  const size =
    shape === 'circle'
      ? across >> 1
      : shape === 'triangle'
        ? { cols: (across * 1.5) | 0, rows: across }
        : across;
  const pool = Array.from({ length: 20 * count }, (_, seed) => {
    const grid = generateMaze({ seed, shape, size });
    return { grid, moves: analyzeMaze(grid).solutionMoves! };
  }).sort((a, b) => a.moves - b.moves);
  const runs = pool.slice(count - 1).map((_, first) => pool.slice(first, first + count));
  const spread = (run: typeof pool) => run[count - 1].moves / run[0].moves;
  return runs.reduce((best, run) => (spread(run) <= spread(best) ? run : best));
}

async function download(svg: string, name: string, type: 'svg' | 'png') {
  let href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  if (type === 'png') {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext('2d')!.drawImage(image, 0, 0);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement('a'), { href, download: `${name}.${type}` }).click();
}

export function Worksheet() {
  const [choice, setChoice] = useState({ shape: 'square', size: '16', count: '2' });
  const mazes = useMemo(
    () => alikeMazes(choice.shape as Shape, +choice.size, +choice.count),
    [choice],
  );
  const select = (name: keyof typeof choice, values: string[]) => (
    <label>
      {name}{' '}
      <select
        value={choice[name]}
        onChange={(event) => setChoice({ ...choice, [name]: event.target.value })}
      >
        {values.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>{' '}
    </label>
  );
  return (
    <div className="recipe">
      <style>{CSS}</style>
      <p className="row no-print">
        {select('shape', ['square', 'hex', 'triangle', 'circle'])}
        {select('size', ['8', '12', '16', '24', '32', '48'])}
        {select('count', ['1', '2', '4', '8', '16'])}
        <button className="main" onClick={() => print()}>
          Print
        </button>
      </p>
      <div className="sheets">
        {[false, true].flatMap((showSolution) =>
          mazes.map(({ grid, moves }, at) => {
            const title = `${showSolution ? 'Answer' : 'Maze'} ${at + 1}`;
            return (
              <div key={title} className="sheet">
                <h2>{title}</h2>
                <p>
                  {showSolution ? `${moves} moves` : 'Draw a line from the dot to the diamond.'}
                </p>
                <MazeDrawing
                  grid={grid}
                  title={title}
                  showSolution={showSolution}
                  wallWidth={0.1}
                />
                <p className="no-print">
                  {(['svg', 'png'] as const).map((type) => (
                    <button
                      key={type}
                      style={{ margin: 4 }}
                      onClick={() =>
                        download(
                          mazeToSvg(grid, { title, showSolution, cellSize: 48 }),
                          title,
                          type,
                        )
                      }
                    >
                      Save as {type.toUpperCase()}
                    </button>
                  ))}
                </p>
              </div>
            );
          }),
        )}
      </div>
    </div>
  );
}
