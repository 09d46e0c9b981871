import { analyzeMaze, generateMaze, MazeDrawing, type MazeOptions } from 'react-maze-kit';
import { ALGORITHMS } from './algorithms';

const heart = ['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];

type Kind = [name: string, options: Omit<MazeOptions, 'seed'>];

const KINDS = {
  algorithms: ALGORITHMS.map((algorithm): Kind => [algorithm, { size: 16, algorithm }]),
  shapes: [
    ['square', { size: 14 }],
    ['hex', { shape: 'hex', size: { cols: 13, rows: 15 } }],
    ['triangle', { shape: 'triangle', size: { cols: 19, rows: 11 } }],
    ['circle', { shape: 'circle', size: 8 }],
    ['square, masked', { mask: heart, size: 21 }],
    ['hex, masked', { shape: 'hex', mask: heart, size: 21 }],
  ],
  challenge: [0, 0.5, 1].map((challenge): Kind => [
    `challenge ${challenge}`,
    { size: 20, challenge },
  ]),
} satisfies Record<string, Kind[]>;

export function Gallery({ compare }: { compare: keyof typeof KINDS }) {
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        alignItems: 'end',
        gridTemplateColumns: 'repeat(auto-fit, minmax(max(150px, 15%), 1fr))',
      }}
    >
      {KINDS[compare].map(([name, options]) => {
        const grid = generateMaze({ ...options, seed: 'ladder' });
        const { deadEnds, solutionMoves, decisions, effort } = analyzeMaze(grid);
        return (
          <figure key={name} style={{ margin: 0, textAlign: 'center' }}>
            <MazeDrawing grid={grid} title={`A maze: ${name}`} showSolution />
            <figcaption>
              <b>{name}</b>
              <br />
              <small>
                {solutionMoves} moves, {decisions} forks and {deadEnds} dead ends; a modelled player
                takes {effort}
              </small>
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
