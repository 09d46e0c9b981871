import { builtInRules, decodeMaze, type MazeGrid } from 'react-maze-kit';

/** Each maze has a key of its own, and there is no index, so a tab can never write over a list that it has not seen. */
const PREFIX = 'maze-studio:';
/** An earlier Studio kept the latest maze under the first of these, and up to six more, parted by spaces, under the second. */
const OLD_KEYS = ['maze-studio', 'maze-studio-earlier'];

export interface KeptMaze {
  readonly id: string;
  readonly name: string;
  /** Its share code. */
  readonly code: string;
  readonly changedAt: number;
  /** It was generated or came by a link, and has not been edited, named or shared. */
  readonly isUntouched?: boolean;
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2);
export const latestFirst = (a: KeptMaze, b: KeptMaze) =>
  b.changedAt - a.changedAt || a.id.localeCompare(b.id);
export const gridOf = (code: string): MazeGrid => decodeMaze(code, { rules: builtInRules });

/** Gives nothing where the work throws. Even to name a storage that is switched off throws. */
export function orNothing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function isKeptMaze(value: unknown): value is KeptMaze {
  const { id, name, code, changedAt } = (value ?? {}) as Partial<KeptMaze>;
  return [id, name, code].every((field) => typeof field === 'string') && Number.isFinite(changedAt);
}

export function readMaze(id: string): KeptMaze | undefined {
  const value = orNothing((): unknown => JSON.parse(localStorage.getItem(PREFIX + id)!));
  return isKeptMaze(value) && value.id === id ? value : undefined;
}

export const readMazes = (): KeptMaze[] =>
  (orNothing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => readMaze(key.slice(PREFIX.length)) ?? []);

/** Says whether storage took it. */
export function writeMaze(maze: KeptMaze): boolean {
  try {
    localStorage.setItem(PREFIX + maze.id, JSON.stringify(maze));
    return true;
  } catch {
    return false;
  }
}

export const removeMaze = (id: string) => orNothing(() => localStorage.removeItem(PREFIX + id));

/**
 * Hands over the codes under the old keys: this tab's own first, and then the latest first.
 * A code leaves its old key only once `take` says that it is safe under a new one.
 */
export function takeOverOldMazes(take: (code: string) => boolean): void {
  for (const storage of ['sessionStorage', 'localStorage'] as const) {
    for (const key of OLD_KEYS) {
      orNothing(() => {
        const codes = window[storage].getItem(key)?.split(' ') ?? [];
        const left = codes.filter((code) => !orNothing(() => gridOf(code)) || !take(code));
        if (left.length === codes.length) return;
        if (left.length) window[storage].setItem(key, left.join(' '));
        else window[storage].removeItem(key);
      });
    }
  }
}
