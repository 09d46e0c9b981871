import { useEffect, useState } from 'react';
import { decodeMaze, encodeMaze, type MazeGrid } from 'react-maze-kit';

const KEY = 'maze-studio';

/** This tab's own work, or else the latest of any tab. */
function kept(): MazeGrid | undefined {
  try {
    return decodeMaze(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)!);
  } catch {
    return undefined;
  }
}

/** A maze that outlives a reload. One from a link comes on top of it, so that Undo brings the work back. */
export function useKeptMaze(fresh: () => MazeGrid, warn: (message: string) => void) {
  const [grid, setGrid] = useState(() => kept() ?? fresh());
  useEffect(() => {
    function openLink() {
      const code = new URLSearchParams(location.hash.slice(1)).get('maze');
      try {
        if (code !== null) setGrid(decodeMaze(code));
        warn('');
      } catch (error) {
        warn((error as Error).message);
      }
    }
    openLink();
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, [warn]);

  function keep(next: MazeGrid) {
    setGrid(next);
    // Otherwise a reload would open the link again, and hide these changes.
    if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, encodeMaze(next));
      warn('');
    } catch {
      warn('This browser cannot keep your work. Share it as a link to keep it.');
    }
  }
  return [grid, keep] as const;
}
