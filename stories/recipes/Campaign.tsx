import { useEffect, useState } from 'react';
import { MazeDrawing, MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { LEVELS, type Level } from './campaignLevels';
import { useHighest, type Counts } from './useHighest';
import './recipe.css';
import './campaign.css';

const IDS = LEVELS.map(({ id }) => id);
const MOST_STARS = 3;
const PLACE_KEY = 'campaign-level';

/** Any finish opens the next level, even one with no stars, so that nobody is stuck for good. */
const isOpen = (at: number, stars: Counts) => at === 0 || IDS[at - 1] in stars || IDS[at] in stars;

/** A reload stays on its level, and a new tab opens on the first that is not finished. */
function firstPlace(stars: Counts): number {
  try {
    const at = IDS.indexOf(sessionStorage.getItem(PLACE_KEY) ?? '');
    if (at >= 0 && isOpen(at, stars)) return at;
  } catch {
    // Storage is blocked.
  }
  return Math.max(
    0,
    IDS.findIndex((id) => !(id in stars)),
  );
}

interface PlayProps {
  level: Level;
  storageKey: string;
  autoFocus: boolean;
  onWin: (stars: number) => void;
  onNewRound: () => void;
  /** Where to go after a win, if anywhere. */
  onward?: { label: string; go: () => void };
}

function Play({ level, storageKey, autoFocus, onWin, onNewRound, onward }: PlayProps) {
  const game = useMaze({ grid: level.grid, storageKey, onWin: ({ stars }) => onWin(stars) });
  const actions = () => (
    <>
      {onward && (
        <button className="main" onClick={onward.go}>
          {onward.label}
        </button>
      )}
      {game.result?.stars ? (
        <button onClick={game.restart}>Play again</button>
      ) : (
        <button onClick={onNewRound}>Try without hints</button>
      )}
    </>
  );
  return (
    <MazeView
      game={game}
      fit="contain"
      theme={level.theme}
      className={level.theme ? undefined : 'frosty'}
      autoFocus={autoFocus}
      controls={{ toolbar: ['undo', 'restart', 'hint', 'solve', 'help'] }}
      // After a loss, the game's own buttons offer Undo.
      renderActions={game.status === 'won' ? actions : undefined}
    />
  );
}

export function Campaign() {
  const [stars, award, isUnsaved] = useHighest('campaign-stars', IDS, MOST_STARS);
  // A game remembers its hints for good. A level that was finished with them gets a new round, in
  // which its stars can still be won.
  const [rounds, beginRound] = useHighest('campaign-round', IDS);
  const [at, setAt] = useState(() => firstPlace(stars));
  const [hasChosen, setChosen] = useState(false);
  const level = LEVELS[at];
  const round = rounds[level.id] ?? 0;
  const storageKey = `campaign-game-${level.id}-${round}`;
  useEffect(() => {
    try {
      sessionStorage.setItem(PLACE_KEY, level.id);
    } catch {
      // A reload then opens the first level that is not finished.
    }
  }, [level]);

  function goTo(place: number) {
    setAt(place);
    setChosen(true);
  }

  const total = IDS.reduce((sum, id) => sum + (stars[id] ?? 0), 0);
  const isFinished = IDS.every((id) => id in stars);
  const imperfect = IDS.findIndex((id, place) => place !== at && stars[id] !== MOST_STARS);
  const onward =
    at + 1 < LEVELS.length
      ? { label: 'Next level', go: () => goTo(at + 1) }
      : imperfect >= 0
        ? { label: 'Win more stars', go: () => goTo(imperfect) }
        : undefined;

  return (
    <div className="recipe screen campaign">
      <nav aria-label="Levels">
        {LEVELS.map(({ id, name, grid, theme }, place) => {
          const won = stars[id];
          const isLocked = !isOpen(place, stars);
          const standing = isLocked
            ? 'locked'
            : won === undefined
              ? 'not finished'
              : `${won} of ${MOST_STARS} stars`;
          return (
            <button
              key={id}
              aria-current={place === at}
              disabled={isLocked}
              // A press on the present level leaves the keys with its board.
              onMouseDown={(event) => place === at && event.preventDefault()}
              onClick={() => goTo(place)}
            >
              <span className="picture" aria-hidden>
                <MazeDrawing grid={grid} theme={theme} className={theme ? undefined : 'frosty'} />
              </span>
              <span aria-hidden>{place + 1}</span>
              <span className="spoken">{`${place + 1}. ${name}, ${standing}`}</span>
              <span className="stars" aria-hidden>
                {won !== undefined && '★'.repeat(won).padEnd(MOST_STARS, '☆')}
              </span>
            </button>
          );
        })}
      </nav>
      <header>
        <h2>{level.name}</h2>
        <p className="total">
          {isFinished && 'All done! '}
          {total} of {MOST_STARS * LEVELS.length} stars
        </p>
        <p className="tip">{level.tip}</p>
        {isUnsaved && (
          <p role="alert">Storage is full or blocked, so your stars last only until you leave.</p>
        )}
      </header>
      <Play
        key={storageKey}
        storageKey={storageKey}
        level={level}
        autoFocus={hasChosen}
        onWin={(count) => award(level.id, count)}
        onNewRound={() => {
          beginRound(level.id, round + 1);
          goTo(at);
        }}
        onward={onward}
      />
    </div>
  );
}
