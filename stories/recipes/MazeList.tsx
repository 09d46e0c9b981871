import { memo, useState } from 'react';
import { MazeDrawing } from 'react-maze-kit';
import { gridOf, latestFirst, orNothing, type KeptMaze } from './keptMazes';
import { titleOf } from './mazeFiles';
import type { Shelf, ShelfState } from './shelf';

/** A larger maze is a grey blur at this size, and slow to draw. */
const MOST_CELLS_DRAWN = 40_000;
const when = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

const Thumbnail = memo(function Thumbnail({ code }: { code: string }) {
  const grid = orNothing(() => gridOf(code));
  if (!grid) return 'Cannot be read';
  if (grid.cols * grid.rows > MOST_CELLS_DRAWN) return `${grid.cols} x ${grid.rows}`;
  return <MazeDrawing grid={grid} aria-hidden />;
});

interface MazeListProps {
  shelf: Shelf;
  state: ShelfState;
  onOpen: (maze: KeptMaze) => void;
}

export function MazeList({ shelf, state: { mazes, refused, open }, onOpen }: MazeListProps) {
  // A deleted maze leaves its card in place, so that one tap too many cannot hit the next.
  const [deleted, setDeleted] = useState<KeptMaze[]>([]);
  const gone = deleted.filter(({ id }) => !mazes.some((maze) => maze.id === id));
  const cards = [...mazes, ...gone].sort(latestFirst);

  function noteOn(maze: KeptMaze) {
    if (gone.includes(maze)) return 'Deleted';
    if (refused.some(({ id }) => id === maze.id)) return 'Not kept';
    return maze.isUntouched ? 'Not edited' : orNothing(() => when.format(maze.changedAt));
  }
  function remove(maze: KeptMaze) {
    setDeleted([...gone, maze]);
    shelf.remove(maze);
  }

  return (
    <section className="recipe" aria-label="Your mazes">
      {!cards.length && <p>No mazes yet.</p>}
      <ul className="shelf">
        {cards.map((maze) => {
          const isGone = gone.includes(maze);
          return (
            <li key={maze.id} aria-current={maze.id === open.id} data-deleted={isGone || undefined}>
              <button
                className="cover"
                aria-label={`${isGone ? 'Restore' : 'Open'} ${titleOf(maze)}`}
                onClick={() => (isGone ? shelf.hold(maze) : onOpen(maze))}
              >
                <Thumbnail code={maze.code} />
                {isGone && <b>Restore</b>}
              </button>
              <input
                aria-label="Name"
                placeholder="Untitled"
                maxLength={80}
                disabled={isGone}
                value={maze.name}
                onChange={({ target }) => shelf.hold(maze, target.value)}
              />
              <small aria-live="polite">{noteOn(maze)}</small>
              <button
                aria-label={`Delete ${titleOf(maze)}`}
                aria-disabled={isGone || undefined}
                onClick={() => isGone || remove(maze)}
              >
                Delete
              </button>
            </li>
          );
        })}
      </ul>
      <small>
        A maze that you edit, name, share or open from a file stays in this browser until you delete
        it. Of the others, the latest three are kept.
      </small>
    </section>
  );
}
