import { useEffect, useLayoutEffect, useState } from 'react';
import { MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import {
  askForSeed,
  askForStatus,
  askForVerdict,
  LIMIT_MS,
  MAZE,
  nextCustomer,
  type Verdict,
} from './prizeDesk';
import './promotion.css';

const bean = <ellipse rx={0.2} ry={0.29} transform="rotate(30)" fill="#7a4522" />;
const cup = <path d="M-.34-.24h.56v.1h.15v.26H.2Q.14.32-.06.32-.34.32-.34-.24" fill="#c2410c" />;

function Attempt({ seed, onDone }: { seed: string; onDone: () => void }) {
  const game = useMaze({
    ...MAZE,
    seed,
    contest: true,
    timeLimitMs: LIMIT_MS,
    storageKey: 'roast',
  });
  const { start, focus, result } = game;
  useLayoutEffect(() => {
    start();
    focus();
  }, [start, focus]);

  // The result is there after a reload too, when `onWin` is not called again.
  const recording = result?.recording;
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    if (recording) askForVerdict(recording).then(setVerdict);
  }, [recording]);

  return (
    <MazeView
      game={game}
      player={cup}
      facing="flip"
      coinMarker={bean}
      controls={{ toolbar: false }}
      renderResult={() => (
        <p role="status">
          {verdict?.coupon ? (
            <>
              Your coffee is on us! Show the code <b>{verdict.coupon}</b>.
            </>
          ) : (
            (verdict?.refused ?? 'Checking…')
          )}
        </p>
      )}
      renderActions={() => (
        <button type="button" onClick={onDone}>
          Next customer
        </button>
      )}
      labels={{
        won: 'All beans are in',
        coin: 'Bean',
        coins: (held, all) => `${held}/${all} beans`,
        coinsRule: (count) => `Collect all ${count} beans, and bring them to the flag.`,
        coinsLeft: (count) => `Beans still to find: ${count}.`,
      }}
    />
  );
}

export function Promotion() {
  // The page learns the seed only when the server's clock starts, so nobody can study the maze.
  const [seed, setSeed] = useState<string>();
  useEffect(() => void askForStatus().then(setSeed), []);
  function leave() {
    nextCustomer();
    setSeed(undefined);
  }
  return (
    <div className="promotion">
      {seed ? (
        <Attempt seed={seed} onDone={leave} />
      ) : (
        <div className="offer">
          <svg viewBox="-.5 -.5 1 1" width={72} aria-hidden>
            {cup}
          </svg>
          <h2>Win a coffee</h2>
          <p>Collect three beans and reach the flag in 90 seconds. You have one attempt.</p>
          <button type="button" onClick={() => askForSeed().then(setSeed)}>
            Start
          </button>
        </div>
      )}
    </div>
  );
}
