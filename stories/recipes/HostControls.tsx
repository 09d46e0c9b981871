import { MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export function HostControls() {
  const game = useMaze({ size: 15, seed: 'guide' });
  return (
    <div style={{ textAlign: 'center' }}>
      <MazeView game={game} controls={{ toolbar: false, pad: false }} />
      <p>
        <button onClick={game.status === 'solving' ? game.stop : game.autoSolve}>
          {game.status === 'solving' ? 'Let me play' : 'Walk it for me'}
        </button>{' '}
        <button onClick={game.hint}>Hint</button> <button onClick={game.undo}>Undo</button>
      </p>
    </div>
  );
}
