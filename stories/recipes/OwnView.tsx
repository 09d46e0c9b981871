import { exitsOf, useMaze } from 'react-maze-kit';
import './recipe.css';

export function OwnView() {
  const { grid, position, moves, status, move, newGame } = useMaze({ size: 4, seed: 'cave' });
  const [goal] = grid.goals;
  return (
    <div className="recipe">
      <p aria-live="polite">
        {status === 'won'
          ? `Daylight! You are out after ${moves} steps.`
          : `You stand in cave ${position.x}, ${position.y}. The way out is in cave ${goal.x}, ${goal.y}.`}
      </p>
      <div className="row">
        {status === 'won' ? (
          <button onClick={() => newGame()}>Go back in</button>
        ) : (
          exitsOf(grid, position).map(({ direction }, at) => (
            <button key={at} onClick={() => move(direction)}>
              Go {direction}
            </button>
          ))
        )}
      </div>
    </div>
  );
}
