import { generateMaze, MazeDrawing, type MazeOptions } from 'react-maze-kit';

const heart = ['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];

const KINDS: Record<string, Omit<MazeOptions, 'seed'>> = {
  square: { size: 14 },
  hex: { shape: 'hex', size: { cols: 13, rows: 15 } },
  triangle: { shape: 'triangle', size: { cols: 19, rows: 11 } },
  circle: { shape: 'circle', size: 8 },
  'square, masked': { mask: heart, size: 21 },
  'hex, masked': { shape: 'hex', mask: heart, size: 21 },
};

export function ShapeGallery() {
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        alignItems: 'end',
        gridTemplateColumns: 'repeat(auto-fill, minmax(max(150px, 24%), 1fr))',
      }}
    >
      {Object.entries(KINDS).map(([name, options]) => (
        <figure key={name} style={{ margin: 0, textAlign: 'center' }}>
          <MazeDrawing
            grid={generateMaze({ ...options, seed: 'shapes' })}
            title={`A maze: ${name}`}
            showSolution
          />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
