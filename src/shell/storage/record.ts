import { checksum } from '../../core/checksum.js';
import type { GameName } from '../state/definition.js';
import { packedForm, type UnpackedProgress } from './progress.js';
import type { SavedGame } from './save.js';

// The layout of a record is in docs/saves.md.
const VERSION = 1;
const MAX_SLOTS = 9;
/** A tenth of the 5 million characters that browsers give a site. */
const MAX_RECORD_LENGTH = 500_000;
/** However full the record, each game keeps this many of its latest bests. */
const SAFE_BESTS = 200;

/** A game in progress. */
export interface StoredGame extends Omit<SavedGame, 'progress'> {
  /** The board options and the `seed` option under which it was played. */
  readonly board: string;
  readonly origin: string | null;
  progress: string | UnpackedProgress;
}

export type StoredBest = Record<string, number>;

/** What one game keeps under a key. Saves are latest first, and bests latest last. */
export interface GameRecords {
  saves: StoredGame[];
  bests: Record<string, StoredBest>;
}

type Games = Partial<Record<GameName, GameRecords>>;

/** The best of each field. */
export const bestOf = (old: StoredBest | undefined, entry: StoredBest): StoredBest =>
  Object.fromEntries(
    Object.entries(entry).map(([name, value]) => [
      name,
      Math[name === 'score' ? 'max' : 'min'](value, old?.[name] ?? value),
    ]),
  );

function readable(text: string): Games | undefined {
  try {
    const { version, check, games } = JSON.parse(text) as {
      version: number;
      check: number;
      games: Games;
    };
    if (version === VERSION && check === checksum(JSON.stringify(games))) return games;
  } catch {
    // Rubbish is as unreadable as a newer version.
  }
}

/**
 * A record that cannot be read stays where it is, for whoever can, and ours goes under the next
 * free key. That one may come free again, so every key is read, and all that is ours is merged.
 */
function readAll(key: string): { games: Games; ours: string[]; free?: string } {
  const games: Games = {};
  const ours = [];
  let free;
  for (let slot = 0; slot < MAX_SLOTS; slot++) {
    const name = slot ? `${key}~${slot}` : key;
    const text = localStorage.getItem(name);
    const found = text === null ? undefined : readable(text);
    if (text === null) free ??= name;
    if (!found) continue;
    ours.push(name);
    for (const [game, { saves, bests }] of Object.entries(found)) {
      const all = (games[game as GameName] ??= { saves: [], bests: {} });
      all.saves.push(...saves);
      for (const kind in bests) all.bests[kind] = bestOf(all.bests[kind], bests[kind]);
    }
  }
  return { games, ours, free };
}

const textOf = (games: Games): string =>
  JSON.stringify({ version: VERSION, check: checksum(JSON.stringify(games)), games });

/** The record within its limit. The oldest bests go first, then the oldest saves, but never the writer's latest. */
function fittedText(games: Games, writer: GameRecords): string {
  const all = Object.values(games);
  for (const { saves } of all) for (const save of saves) save.progress = packedForm(save.progress);
  let text = textOf(games);
  if (text.length <= MAX_RECORD_LENGTH) return text;
  for (const records of all)
    records.bests = Object.fromEntries(Object.entries(records.bests).slice(-SAFE_BESTS));
  while ((text = textOf(games)).length > MAX_RECORD_LENGTH) {
    const [fullest] = all
      .filter((records) => records.saves.length > +(records === writer))
      .sort((a, b) => JSON.stringify(b.saves).length - JSON.stringify(a.saves).length);
    if (!fullest)
      throw new RangeError(`This game is too long to store in ${MAX_RECORD_LENGTH} characters.`);
    fullest.saves.pop();
  }
  return text;
}

/** One game's part of the record under a key. Storage that is blocked or full never stops play. */
export interface GameStorage {
  readonly key: string;
  read(): GameRecords | undefined;
  /** Returns what went wrong, unless the write before it failed too. */
  change(edit: (records: GameRecords) => void): Error | undefined;
}

export function storageFor(key: string, game: GameName): GameStorage {
  let failing = false;
  return {
    key,
    read() {
      try {
        return readAll(key).games[game];
      } catch {
        return undefined;
      }
    },
    change(edit) {
      const wasFailing = failing;
      try {
        const { games, ours, free } = readAll(key);
        const [home = free, ...merged] = ours;
        if (!home) throw new RangeError(`"${key}" and its spare keys all hold other data.`);
        const records = (games[game] ??= { saves: [], bests: {} });
        edit(records);
        localStorage.setItem(home, fittedText(games, records));
        for (const name of merged) localStorage.removeItem(name);
        failing = false;
      } catch (error) {
        failing = true;
        if (!wasFailing) return error as Error;
      }
    },
  };
}
