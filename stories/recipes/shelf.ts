import { encodeMaze, type EditTool, type MazeGrid } from 'react-maze-kit';
import {
  gridOf,
  isKeptMaze,
  latestFirst,
  newId,
  orNothing,
  readMaze,
  readMazes,
} from './keptMazes';
import { removeMaze, takeOverOldMazes, writeMaze, type KeptMaze } from './keptMazes';
import { wipesOut } from './wipesOut';

/** In `sessionStorage`, so that each tab reloads to its own maze. */
const TAB_KEY = 'maze-studio-tab';
const MOST_UNTOUCHED = 3;

export interface ShelfState {
  readonly open: KeptMaze;
  readonly grid: MazeGrid;
  /** Counts the mazes that were opened. Each gets a new editor, so that Undo never leads to another maze. */
  readonly opening: number;
  readonly firstTool?: EditTool;
  /** Latest first. */
  readonly mazes: readonly KeptMaze[];
  /** Those of them that storage has refused. */
  readonly refused: readonly KeptMaze[];
  /** Why the link in the address cannot be opened. */
  readonly linkFault?: string;
}

/** A maze to be written, and the code that its key held when this tab last looked. */
interface Change {
  readonly maze: KeptMaze;
  readonly seen?: string;
}

const linkedCode = () => new URLSearchParams(location.hash.slice(1)).get('maze');

/** Otherwise a reload would open the link again, and hide what was done since. */
function leaveLink() {
  if (linkedCode() !== null)
    history.replaceState(history.state, '', location.pathname + location.search);
}

function readTab(): { open?: KeptMaze; waiting: Change[] } {
  const tab = orNothing(() => {
    const { open, waiting } = JSON.parse(sessionStorage.getItem(TAB_KEY)!) as Record<
      string,
      unknown
    >;
    return {
      open: isKeptMaze(open) ? open : undefined,
      waiting: (waiting as Change[]).filter(({ maze }) => isKeptMaze(maze)),
    };
  });
  return tab ?? { waiting: [] };
}

/** One tab's view of the kept mazes, and all that it can do to them. It is a store for `useSyncExternalStore`. */
export function createShelf(firstGrid: () => MazeGrid) {
  const tab = readTab();
  /** What storage has refused, by id. */
  const waiting = new Map(tab.waiting.map((change) => [change.maze.id, change]));
  let current: Omit<ShelfState, 'mazes' | 'refused'>;
  let state: ShelfState;
  let notify = () => {};
  /** The maze that was open before a link, for Back. */
  let beforeLink: KeptMaze | undefined;
  /** The copies that were made of the open maze before it was cleared. */
  let copies: KeptMaze[] = [];

  const refused = () => [...waiting.values()].map(({ maze }) => maze);
  const find = (id: string) => waiting.get(id)?.maze ?? readMaze(id);
  const all = () =>
    [...refused(), ...readMazes().filter(({ id }) => !waiting.has(id))].sort(latestFirst);

  /** A maze with an id and a name that no other has. */
  function named(name: string, code: string): KeptMaze {
    const mazes = all();
    let free = name;
    for (let count = 2; mazes.some((maze) => maze.name === free); count++)
      free = `${name} ${count}`;
    return { id: newId(), name: free, code, changedAt: Date.now() };
  }

  /** Writes a maze. If another tab has changed it unseen, this one becomes a copy, and both are kept. */
  function keep(maze: KeptMaze, lastSeen = maze.code): KeptMaze {
    const seen = waiting.get(maze.id)?.seen ?? lastSeen;
    const stored = readMaze(maze.id);
    const isOvertaken = stored && stored.code !== seen && stored.code !== maze.code;
    const own = isOvertaken ? named(`${maze.name} (copy)`, maze.code) : maze;
    waiting.delete(maze.id);
    if (!writeMaze(own) && !own.isUntouched) waiting.set(own.id, { maze: own, seen });
    if (current?.open.id === maze.id) current = { ...current, open: own };
    return own;
  }

  /** Only the latest few of these stay, so that pressing Generate does not flood the list. */
  function keepUntouched(name: string, code: string): KeptMaze {
    const others = all().filter(({ isUntouched }) => isUntouched);
    for (const { id } of others.slice(MOST_UNTOUCHED - 1)) removeMaze(id);
    return keep({ ...named(name, code), isUntouched: true });
  }

  function show(open: KeptMaze, firstTool?: EditTool) {
    current = { open, grid: gridOf(open.code), opening: (current?.opening ?? 0) + 1, firstTool };
    copies = [];
  }

  /** Opens this maze as it now is, or else the latest, or else the first of all. */
  function showOwn(wanted?: KeptMaze) {
    const choices = [...(wanted ? [find(wanted.id) ?? wanted] : []), ...all()];
    const usable = choices.find(({ code }) => orNothing(() => gridOf(code)));
    show(usable ?? { ...named('First maze', encodeMaze(firstGrid())), isUntouched: true });
  }

  function showLink() {
    const linked = linkedCode();
    current = { ...current, linkFault: undefined };
    if (linked === null) {
      if (beforeLink) showOwn(beforeLink);
      beforeLink = undefined;
      return;
    }
    try {
      const code = encodeMaze(gridOf(linked));
      if (code === current.open.code) return;
      beforeLink ??= current.open;
      show(all().find((maze) => maze.code === code) ?? keepUntouched('Shared maze', code));
    } catch (error) {
      current = { ...current, linkFault: (error as Error).message };
    }
  }

  function takeUpOtherTabs() {
    const { open } = current;
    const latest = find(open.id);
    if (latest?.code === open.code) current = { ...current, open: latest };
    else if (latest && linkedCode() === null) showOwn(latest);
    publish();
  }

  function publish() {
    state = { ...current, mazes: all(), refused: refused() };
    notify();
  }

  /** Ends every action. Each is a chance for what storage has refused. */
  function finish() {
    for (const { maze } of [...waiting.values()]) keep(maze);
    const record = JSON.stringify({ open: current.open, waiting: [...waiting.values()] });
    orNothing(() => sessionStorage.setItem(TAB_KEY, record));
    publish();
  }

  function forgetLink() {
    leaveLink();
    beforeLink = undefined;
    current = { ...current, linkFault: undefined };
  }

  const listeners = {
    hashchange() {
      showLink();
      finish();
    },
    storage: takeUpOtherTabs,
    // A page that comes back from the page cache has missed its `storage` events.
    pageshow: takeUpOtherTabs,
    beforeunload(event: Event) {
      if (waiting.size) event.preventDefault();
    },
  };

  const old: KeptMaze[] = [];
  const now = Date.now();
  takeOverOldMazes((code) => {
    const known = all().find((maze) => maze.code === code && !maze.isUntouched);
    const maze = known ?? keep({ ...named('Earlier maze', code), changedAt: now - 1 - old.length });
    old.push(maze);
    return !waiting.has(maze.id);
  });
  showOwn(tab.open ?? old[0]);
  showLink();
  publish();

  return {
    getState: () => state,
    subscribe(listener: () => void) {
      notify = listener;
      const events = Object.entries(listeners);
      for (const [name, listen] of events) addEventListener(name, listen);
      finish();
      return () => events.forEach(([name, listen]) => removeEventListener(name, listen));
    },

    /** Begins a new maze. One from a file is kept for good, and a blank one from its first change on. */
    begin(grid: MazeGrid, name: string, from: 'file' | 'generator' | 'blank', tool?: EditTool) {
      const code = encodeMaze(grid);
      forgetLink();
      if (from === 'blank') show({ ...named(name, code), isUntouched: true }, tool);
      else if (from === 'generator') show(keepUntouched(name, code));
      else {
        const known = all().find((maze) => maze.code === code);
        show(keep(known ? { ...known, isUntouched: false } : named(name, code)));
      }
      finish();
    },
    open(maze: KeptMaze) {
      if (maze.id === current.open.id) return;
      show(find(maze.id) ?? maze);
      forgetLink();
      finish();
    },
    edit(grid: MazeGrid) {
      const { open, grid: before } = current;
      const name = find(open.id)?.name ?? open.name;
      const code = encodeMaze(grid);
      forgetLink();
      // Undo does not outlive a reload, so what is wiped out stays in the list.
      if (wipesOut(before, grid)) copies.push(keep(named(`${name} (earlier)`, open.code)));
      current = { ...current, grid };
      const own = keep({ id: open.id, name, code, changedAt: Date.now() }, open.code);
      // Undo has brought it back, so its copy can go, unless someone has worked on that.
      const copy = copies.find((each) => each.code === code);
      if (copy && !waiting.has(own.id) && JSON.stringify(find(copy.id)) === JSON.stringify(copy)) {
        waiting.delete(copy.id);
        removeMaze(copy.id);
      }
      copies = copies.filter((each) => each !== copy);
      finish();
    },
    /** Keeps a maze for good, under a new name if one is given. It also brings back a deleted one. */
    hold(maze: KeptMaze, name?: string) {
      const latest = maze.id === current.open.id ? current.open : (find(maze.id) ?? maze);
      keep({ ...latest, name: name ?? latest.name, isUntouched: false });
      finish();
    },
    remove({ id }: KeptMaze) {
      waiting.delete(id);
      removeMaze(id);
      if (id === current.open.id) {
        forgetLink();
        showOwn();
      }
      finish();
    },
  };
}

export type Shelf = ReturnType<typeof createShelf>;
