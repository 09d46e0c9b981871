import { useEffect, useEffectEvent, useRef, useState, type ComponentType } from 'react';
import * as kit from 'react-maze-kit';
import { DIFFICULTIES, optionOfDifficulty, propsOf, type Args } from './props';
import './recipes/recipe.css';

type OnBoard = (args: Args) => void;

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** A maze whose toolbar offers difficulties. `onNewGame` does not say which was chosen, but the hook does. */
function MazeOfAnyDifficulty({ onBoard, ...props }: kit.MazeProps & { onBoard: OnBoard }) {
  const drawnSeed = useRef<string>(undefined);
  const game = kit.useMaze({
    ...props,
    onNewGame(event) {
      drawnSeed.current = event.seed;
      props.onNewGame?.(event);
    },
  });
  const agree = useEffectEvent((shownSeed: string) => {
    const { seed, difficulty = 'medium' } = props;
    if (shownSeed === drawnSeed.current) {
      drawnSeed.current = undefined;
      const option = optionOfDifficulty(props);
      const values = Object.entries(DIFFICULTIES[option]);
      const chosen = values.find(([, value]) => value === game.options?.[option])?.[0];
      onBoard({ seed: shownSeed, difficulty: chosen });
    } else if (seed && shownSeed !== `${seed}`) {
      // Storage has brought back a game that followed from these args, but they name their own board.
      game.newGame({ seed, difficulty });
    }
  });
  useEffect(() => agree(game.seed!), [game.seed]);
  return <kit.MazeView {...props} game={game} />;
}

interface ShowcaseProps {
  tag: string;
  args: Args;
  storyId?: string;
  /** Given the args that name a board which the player has asked for, so that controls and code can follow. */
  onBoard?: OnBoard;
}

/** One of the package's components, as a story's args ask for it. */
export function Showcase({ tag, args, storyId, onBoard = () => {} }: ShowcaseProps) {
  const Component = kit[tag as 'Maze'] as ComponentType<Args>;
  const { props, notes } = propsOf(tag, args, storyId);
  const { onExit, onNewGame } = props as kit.MazeProps;
  const [hasLeft, setLeft] = useState(false);
  const [hasReturned, setReturned] = useState(false);
  function leave(event: { status: kit.GameStatus }) {
    setLeft(true);
    onExit!(event);
  }
  function comeBack() {
    setLeft(false);
    setReturned(true);
  }
  function drew(event: { seed: string }) {
    onBoard({ seed: event.seed });
    onNewGame?.(event);
  }
  const shown = { ...props, onExit: onExit && leave, autoFocus: hasReturned };

  return (
    <div className={props.fit === 'contain' ? 'recipe screen' : undefined}>
      {notes.map((note) => (
        <p
          key={note}
          role="status"
          style={{ margin: '0 0 8px', fontSize: 13, textAlign: 'center' }}
        >
          {note}
        </p>
      ))}
      {hasLeft ? (
        <div className="recipe">
          <p role="status">
            You left the game, and <code>onExit</code> was called.
          </p>
          <div className="row">
            <button className="main" ref={takeFocus} onClick={comeBack}>
              Come back
            </button>
          </div>
        </div>
      ) : tag === 'Maze' && props[optionOfDifficulty(props)] === undefined && !props.grid ? (
        <MazeOfAnyDifficulty {...shown} onBoard={onBoard} />
      ) : (
        <Component {...shown} onNewGame={drew} />
      )}
    </div>
  );
}
