import {
  Component,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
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

interface Attempt {
  args: Args;
  isRefused: boolean;
}

/** The hook throws at options that clash, such as ice on triangles, where the component shows a message. */
class UnlessRefused extends Component<
  { args: Args; instead: ReactNode; children: ReactNode },
  Attempt
> {
  override state = { args: this.props.args, isRefused: false };
  static getDerivedStateFromError = () => ({ isRefused: true });
  static getDerivedStateFromProps = ({ args }: { args: Args }, last: Attempt) =>
    args === last.args ? null : { args, isRefused: false };
  override render() {
    return this.state.isRefused ? this.props.instead : this.props.children;
  }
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
  const Game = kit[tag as 'Maze'] as ComponentType<Args>;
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
        <UnlessRefused args={args} instead={<Game {...shown} />}>
          <MazeOfAnyDifficulty {...shown} onBoard={onBoard} />
        </UnlessRefused>
      ) : (
        <Game {...shown} onNewGame={drew} />
      )}
    </div>
  );
}
