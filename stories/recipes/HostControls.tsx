import { MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

export function HostControls() {
  const game = useMaze({ size: 15, seed: 'guide', storageKey: 'guide' });
  const solving = game.status === 'solving';
  // These buttons stand outside the view, so each gives the board the keys again.
  const andFocus = (action: () => void) => () => {
    action();
    game.focus();
  };
  return (
    <div className="recipe screen">
      <MazeView game={game} fit="contain" controls={{ toolbar: false, pad: 'touch' }} />
      <div className="row">
        <button
          className="main"
          disabled={!!game.result}
          onClick={andFocus(solving ? game.stop : game.autoSolve)}
        >
          {solving ? 'Let me play' : 'Walk it for me'}
        </button>
        <button disabled={!!game.result} onClick={andFocus(game.hint)}>
          Hint
        </button>
        <button disabled={!game.canUndo} onClick={andFocus(game.undo)}>
          Undo
        </button>
      </div>
    </div>
  );
}
