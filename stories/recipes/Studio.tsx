import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { generateMaze, Maze, MazeEditor, solveTurns } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { orNothing } from './keptMazes';
import { saveLink, titleOf } from './mazeFiles';
import { MazeList } from './MazeList';
import { NewMaze, RULES } from './NewMaze';
import './recipe.css';
import { ShareMaze } from './ShareMaze';
import { createShelf } from './shelf';
import './studio.css';

const TABS = ['Edit', 'Play', 'Share', 'New', 'Mazes'] as const;
type Tab = (typeof TABS)[number];

/** For this long after a maze opens, its editor takes no press: one tap too many would land on it. */
const SETTLING_MS = 400;
const rules = RULES.map(({ rule }) => rule);
const first = () => generateMaze({ seed: 'studio', size: 10 });

export function Studio() {
  const [shelf] = useState(() => createShelf(first));
  const state = useSyncExternalStore(shelf.subscribe, shelf.getState);
  const { open, grid, opening, refused } = state;
  const [tab, setTab] = useState<Tab>('Edit');
  const [warning, warn] = useState('');
  const [playedCode, setPlayedCode] = useState<string>();
  const [tooLargeAt, setTooLargeAt] = useState<number>();
  const [isSettling, setSettling] = useState(false);
  const editor = useRef<HTMLDivElement>(null);
  const game = useRef<HTMLDivElement>(null);
  const isJudged = tab === 'Play' || tab === 'Share';
  const canBeWon = useMemo(
    () => (isJudged ? orNothing(() => !!solveTurns(grid)) : undefined),
    [grid, isJudged],
  );
  // A game stays mounted behind the other tabs, until its maze changes.
  const hasGame = tab === 'Play' ? canBeWon !== false : playedCode === open.code;
  if (tab === 'Play' && hasGame && playedCode !== open.code) setPlayedCode(open.code);

  useEffect(() => {
    const showLinked = () => setTab('Edit');
    addEventListener('hashchange', showLinked);
    return () => removeEventListener('hashchange', showLinked);
  }, []);
  useEffect(() => {
    if (tab === 'Play') focusBoard(game.current);
  }, [tab]);
  useEffect(() => {
    if (!isSettling) return;
    focusBoard(editor.current);
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [isSettling]);

  /** Shows what goes wrong, and leaves the work as it is. */
  async function attempt(work: () => unknown) {
    warn('');
    try {
      await work();
    } catch (error) {
      warn((error as Error).message);
    }
  }
  function choose(next: Tab) {
    warn('');
    setTab(next);
    // Whoever shares a maze will look for it again.
    if (next === 'Share' && open.isUntouched) shelf.hold(open);
  }
  const editAfter = (work: () => unknown) =>
    attempt(async () => {
      await work();
      setTab('Edit');
      setSettling(true);
    });

  return (
    <div className="recipe site studio">
      <header className="row">
        <h1>
          Maze Studio <small>{titleOf(open)}</small>
        </h1>
        <nav className="tabs" aria-label="Studio">
          {TABS.map((name) => (
            <button key={name} aria-pressed={name === tab} onClick={() => choose(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      {(warning || state.linkFault) && <p role="alert">{warning || state.linkFault}</p>}
      {refused.length > 0 && (
        <div role="alert" className="row">
          This browser’s storage is full or switched off, so your latest work is not kept. Save it
          as a file, or delete some mazes.
          {refused.map((maze) => (
            <button key={maze.id} onClick={() => saveLink(maze)}>
              Save {titleOf(maze)}
            </button>
          ))}
        </div>
      )}

      {/* It stays mounted, so that Undo reaches back past a game. */}
      <div hidden={tab !== 'Edit'} data-settling={isSettling || undefined}>
        {tooLargeAt === opening ? (
          <section className="card">
            <p role="status">
              This maze is too large to edit: the editor takes up to 16,384 cells, such as 128 x
              128. You can still play it and share it.
            </p>
            <button className="main" onClick={() => choose('Play')}>
              Play it
            </button>
          </section>
        ) : (
          <MazeEditor
            key={opening}
            ref={editor}
            className="under-header"
            grid={grid}
            rules={rules}
            defaultTool={state.firstTool}
            onChange={(event) => shelf.edit(event.grid)}
            onError={() => setTooLargeAt(opening)}
          />
        )}
      </div>

      <div hidden={tab !== 'Play'}>
        {hasGame && (
          <Maze
            ref={game}
            grid={grid}
            paused={tab !== 'Play'}
            fit="contain"
            className="stage"
            storageKey="maze-studio-play"
          />
        )}
        {tab === 'Play' && !hasGame && (
          <p role="status">This maze cannot be won yet. Go back to Edit, and open a way.</p>
        )}
      </div>

      {tab === 'Share' && (
        <ShareMaze
          maze={open}
          grid={grid}
          canBeWon={canBeWon}
          onRename={(name) => shelf.hold(open, name)}
          attempt={attempt}
        />
      )}
      <NewMaze
        hidden={tab !== 'New'}
        onBegin={(make) => editAfter(async () => shelf.begin(...(await make())))}
      />
      {tab === 'Mazes' && (
        <MazeList
          shelf={shelf}
          state={state}
          onOpen={(maze) => editAfter(() => shelf.open(maze))}
        />
      )}
    </div>
  );
}

const focusBoard = (root: HTMLElement | null) =>
  root?.querySelector<HTMLElement>('[data-part=board]')?.focus({ preventScroll: true });
