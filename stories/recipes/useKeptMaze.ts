import { useEffect, useState } from 'react';
import { decodeMaze, encodeMaze, type MazeGrid } from 'react-maze-kit';

const KEY = 'maze-studio';
const EARLIER = 'maze-studio-earlier';
const MOST_EARLIER = 6;

/** This tab's own work, or else the latest of any tab. */
function kept(): MazeGrid | undefined {
  try {
    return decodeMaze(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)!);
  } catch {
    return undefined;
  }
}

/** Work that another maze has taken the place of, latest first. */
export function earlierMazes(): MazeGrid[] {
  try {
    return localStorage.getItem(EARLIER)!.split(' ').map(decodeMaze);
  } catch {
    return [];
  }
}

function putAside(grid: MazeGrid | undefined) {
  if (!grid) return;
  const codes = new Set([grid, ...earlierMazes()].map(encodeMaze));
  localStorage.setItem(EARLIER, [...codes].slice(0, MOST_EARLIER).join(' '));
}

/** A maze that outlives a reload. One from a link is shown, and is kept from its first change on. */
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

  function keep(next: MazeGrid, isAnother = false) {
    const wasLink = !!location.hash;
    setGrid(next);
    // Otherwise a reload would open the link again, and hide these changes.
    if (wasLink) history.replaceState(history.state, '', location.pathname + location.search);
    try {
      if (isAnother || wasLink) putAside(kept());
      for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, encodeMaze(next));
      warn('');
    } catch {
      warn('This browser cannot keep your work. Share it as a link to keep it.');
    }
  }
  return [grid, keep] as const;
}
