import { analyzeMaze, generateMaze, MazeDrawing } from 'react-maze-kit';
import './recipe.css';

export function ChallengeGallery() {
  return (
    <div className="recipe">
      <div className="columns">
        {[0, 0.5, 1].map((challenge) => {
          const grid = generateMaze({ seed: 'ladder', size: 20, challenge });
          const { solutionMoves, decisions, effort } = analyzeMaze(grid);
          return (
            <div key={challenge}>
              <MazeDrawing grid={grid} title={`A maze of challenge ${challenge}`} showSolution />
              <h2>challenge {challenge}</h2>
              <p>
                {solutionMoves} moves and {decisions} forks; a modelled player takes {effort}
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}
