import { useState } from 'react';
import { generateMaze, Maze, verifyRoute, type Direction } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const options = { seed: 'contest', size: 6 };

// On a server, import these from 'react-maze-kit/core', and use the server's own options, never the client's.
function judge(body: string): string {
  const route: Direction[] = JSON.parse(body);
  return verifyRoute(generateMaze(options), route)
    ? `Confirmed: ${route.length} moves.`
    : 'Refused.';
}

export function CheckedRun() {
  const [verdict, setVerdict] = useState('Reach the goal, and the run is checked.');
  return (
    <>
      <p role="status" style={{ margin: 0, textAlign: 'center' }}>
        {verdict}
      </p>
      <Maze
        {...options}
        controls={{ toolbar: ['restart'] }}
        onWin={({ route }) => setVerdict(judge(JSON.stringify(route)))}
      />
    </>
  );
}
