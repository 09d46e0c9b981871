import { checksum } from '../../core/checksum.js';
import { boardKey, KeyOnly } from '../state/boardKey.js';
import type { Definition, GameTypes } from '../state/definition.js';
import { packProgress, type Progress } from './progress.js';
import type { SavedGame } from './save.js';

// The layout of a record is in docs/saves.md.

/** A game in progress. */
export interface StoredGame extends Omit<SavedGame, 'progress'> {
  /** The key of the canonical board options under which it was played. */
  readonly board: string;
  /** The same with the player's choices. */
  readonly chosenBoard: string;
  /** The `seed` option under which it was played. */
  readonly origin: string | null;
  readonly progress: string;
  /** Names a line of play, in which each entry takes the place of the one that it was played on from. */
  readonly line: string;
  /** Higher for later play, among all the entries of its game. */
  readonly revision: number;
}

export type StoredBest = Record<string, number>;

/** What one game keeps under a key. Saves are latest first, and bests latest last. */
export interface GameRecords {
  saves: StoredGame[];
  bests: Record<string, StoredBest>;
}

/** The best of each field. */
export const bestOf = (old: StoredBest | undefined, entry: StoredBest): StoredBest =>
  Object.fromEntries(
    Object.entries(entry).map(([name, value]) => [
      name,
      Math[name === 'score' ? 'max' : 'min'](value, old?.[name] ?? value),
    ]),
  );

/** Progress as version 1.0 stored it: a maze's with `route` and `explored`, a puzzle's with `slid` and `started`. */
interface UnpackedProgress extends Pick<Progress, 'status' | 'shown' | 'undone'> {
  readonly route?: string;
  readonly explored?: number[];
  readonly slid?: number[];
  readonly started?: boolean;
}

/** A game of version 1.0 with its progress packed. Any other is returned as it is. */
export function packed(save: StoredGame): StoredGame {
  if (typeof save.progress === 'string') return save;
  const old = save.progress as UnpackedProgress;
  const { route = '', slid = Array.from(route, Number), explored = [], started = true } = old;
  const status = started ? old.status : 'unshuffled';
  return { ...save, progress: packProgress({ ...old, status, moves: slid, explored }) };
}

/**
 * Versions 1.0 and 1.1 made keys from options as the page had spelled them, and kept nothing else of
 * those options. So their keys have to be read back, to be spelled anew.
 */
function optionsOfOldKey(key: string): object {
  function valueOf(name: string, text: string): unknown {
    const pair = /^\((\d+),(\d+)\)$/.exec(text)?.slice(1).map(Number);
    if (!pair) return /^[(#]/.test(text) ? new KeyOnly(text) : JSON.parse(text);
    return name === 'size' ? { cols: pair[0], rows: pair[1] } : { x: pair[0], y: pair[1] };
  }
  const fields = key.matchAll(/(\w+)=(\(.*?\)|[^,]*)/g);
  return Object.fromEntries(Array.from(fields, ([, name, text]) => [name, valueOf(name, text)]));
}

/** One game's records, whichever versions wrote them, as this version writes them. */
export function upgraded<G extends GameTypes>(
  { saves, bests }: GameRecords,
  { canonical }: Definition<G>,
): GameRecords {
  function respelled(key: string, choices?: object): string {
    try {
      return boardKey(canonical({ ...optionsOfOldKey(key), ...choices }));
    } catch {
      // A later version's key, which must not hide the other records.
      return key;
    }
  }
  const upgrade = (save: StoredGame): StoredGame => ({
    ...save,
    board: respelled(save.board),
    chosenBoard: respelled(save.board, save.choices),
    // Every tab works out the same name, and gets another once an old version has played on.
    line: checksum(JSON.stringify({ ...save, elapsedMs: 0 })).toString(36),
    revision: 0,
  });
  const records: GameRecords = {
    saves: saves.map((save) => (save.line ? save : upgrade(save))),
    bests: {},
  };
  for (const [oldKind, best] of Object.entries(bests)) {
    const kind = oldKind.includes('=') ? respelled(oldKind) : oldKind;
    records.bests[kind] = bestOf(records.bests[kind], best);
  }
  return records;
}
