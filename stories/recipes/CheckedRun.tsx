import { useState } from 'react';
import { generateMaze, Maze, verifyRoute, type Direction } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const options = { seed: 'contest', size: 6 };

// On a server, import these from 'react-maze-kit/core', and use the server's own options, never the client's.
function judge(body: string): string {
  const route: Direction[] = JSON.parse(body);
  return verifyRoute(generateMaze(options), route)
    ? `Confirmed: ${route.length} moves.`
    : 'Refused.';
}

export function CheckedRun() {
  const [verdict, setVerdict] = useState<string>();
  return (
    <div className="recipe screen">
      <p>Reach the goal, and the run is checked.</p>
      <Maze
        {...options}
        fit="contain"
        // A route does not show who found it, so there is no Hint, Undo or Solve, by button or key.
        controls={{ toolbar: ['restart'] }}
        onWin={({ route }) => setVerdict(judge(JSON.stringify(route)))}
        onRestart={() => setVerdict(undefined)}
        renderResult={() => <p>{verdict ?? 'Checking…'}</p>}
      />
    </div>
  );
}
