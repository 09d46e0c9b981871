import { analyzeMaze, generateMaze, MazeDrawing } from 'react-maze-kit';
import { ALGORITHMS } from './algorithms';

export function AlgorithmGallery() {
  return (
    <div
      style={{
        display: 'grid',
        gap: 16,
        gridTemplateColumns: 'repeat(auto-fill, minmax(max(150px, 15%), 1fr))',
      }}
    >
      {ALGORITHMS.map((algorithm) => {
        const grid = generateMaze({ seed: 'gallery', size: 16, algorithm });
        const { deadEnds, solutionMoves } = analyzeMaze(grid);
        return (
          <figure key={algorithm} style={{ margin: 0, textAlign: 'center' }}>
            <MazeDrawing grid={grid} title={`A maze by ${algorithm}`} showSolution />
            <figcaption>
              <b>{algorithm}</b>
              <br />
              <small>
                {deadEnds} dead ends, {solutionMoves} moves
              </small>
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
