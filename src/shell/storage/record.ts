import { checksum } from '../../core/checksum.js';
import type { GameName } from '../state/definition.js';

// The layout of a record is in docs/formats.md.
const VERSION = 1;
const MAX_SLOTS = 9;

/** A game in progress. */
export interface Save {
  /** The board options and the `seed` option under which it was played. */
  board: string;
  origin: string | null;
  seed: string;
  choices: object;
  elapsedMs: number;
  progress: unknown;
}

/** What one game keeps under a key. */
export interface GameRecords {
  saves: Save[];
  bests: Record<string, Record<string, number>>;
}

type Games = Partial<Record<GameName, GameRecords>>;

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
 * Reads a game's records, and writes it back if `change` is given. A record that cannot be read stays
 * where it is, for whoever can, and ours goes under the next free key.
 */
export function openRecords(
  key: string,
  game: GameName,
  change?: (records: GameRecords) => void,
): GameRecords | undefined {
  try {
    for (let slot = 0; slot < MAX_SLOTS; slot++) {
      const name = slot ? `${key}~${slot}` : key;
      const text = localStorage.getItem(name);
      const games = text === null ? {} : readable(text);
      if (!games) continue;
      const records = (games[game] ??= { saves: [], bests: {} });
      if (change) {
        change(records);
        const check = checksum(JSON.stringify(games));
        localStorage.setItem(name, JSON.stringify({ version: VERSION, check, games }));
      }
      return records;
    }
  } catch {
    // Storage that is blocked or full never stops play.
  }
}
