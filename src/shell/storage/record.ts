import { checksum } from '../../core/checksum.js';
import type { Definition, GameName, GameTypes } from '../state/definition.js';
import { bestOf, packed, upgraded, type GameRecords } from './format.js';

const VERSION = 1;
const MAX_SLOTS = 9;
/** A tenth of the 5 million characters that browsers give a site. */
const MAX_RECORD_LENGTH = 500_000;
/** However full the record, each game keeps this many of its latest bests. */
const SAFE_BESTS = 200;

type Games = Partial<Record<GameName, GameRecords>>;

const textOf = (games: Games): string =>
  JSON.stringify({ version: VERSION, check: checksum(JSON.stringify(games)), games });

function gamesIn(text: string): Games | undefined {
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

/** All that is ours among some texts, and the places of those texts. */
function merged(texts: readonly (string | null)[]): { games: Games; ours: number[] } {
  const games: Games = {};
  const ours = [];
  for (const [slot, text] of texts.entries()) {
    const found = text && gamesIn(text);
    if (!found) continue;
    ours.push(slot);
    for (const [game, { saves, bests }] of Object.entries(found)) {
      const all = (games[game as GameName] ??= { saves: [], bests: {} });
      all.saves.push(...saves.map(packed));
      for (const kind in bests) all.bests[kind] = bestOf(all.bests[kind], bests[kind]);
    }
  }
  return { games, ours };
}

/** The record within its limit. The oldest bests go first, then the oldest saves, but never the writer's latest. */
function fittedText(games: Games, writer: GameRecords): string {
  const all = Object.values(games);
  let text = textOf(games);
  if (text.length <= MAX_RECORD_LENGTH) return text;
  for (const records of all)
    records.bests = Object.fromEntries(Object.entries(records.bests).slice(-SAFE_BESTS));
  while ((text = textOf(games)).length > MAX_RECORD_LENGTH) {
    const [fullest] = all
      .filter((records) => records.saves.length > (records === writer ? 1 : 0))
      .sort((a, b) => JSON.stringify(b.saves).length - JSON.stringify(a.saves).length);
    if (!fullest)
      throw new RangeError(`This game is too long to store in ${MAX_RECORD_LENGTH} characters.`);
    fullest.saves.pop();
  }
  return text;
}

/** One game's part of the record under a key. Storage that is blocked or full never stops play. */
export interface GameStorage {
  /** What is stored now. It is cheap enough for every move, since only a changed record is parsed. */
  read(): Readonly<GameRecords>;
  /** Returns whether the change was stored. */
  change(edit: (records: GameRecords) => void): boolean;
}

const NOTHING: Readonly<GameRecords> = { saves: [], bests: {} };

/** `onError` hears of a failed write, unless the write before it failed too. */
export function storageFor<G extends GameTypes>(
  key: string,
  definition: Definition<G>,
  onError: (error: Error) => void,
): GameStorage {
  // A record that cannot be read stays where it is, for whoever can, and ours goes under the next
  // free key. That one may come free again, so every key is read, and all that is ours is merged.
  const slots = Array.from({ length: MAX_SLOTS }, (_, slot) => (slot ? `${key}~${slot}` : key));
  const readTexts = (): (string | null)[] => slots.map((name) => localStorage.getItem(name));
  const recordsIn = (games: Games): GameRecords =>
    upgraded(games[definition.name] ?? NOTHING, definition);
  let last: { texts: (string | null)[]; records: GameRecords } | undefined;
  let isFailing = false;

  function write(edit: (records: GameRecords) => void): void {
    const texts = readTexts();
    const { games, ours } = merged(texts);
    const [home = texts.indexOf(null), ...spares] = ours;
    if (home < 0) throw new RangeError(`"${key}" and its spare keys all hold other data.`);
    const records = (games[definition.name] = recordsIn(games));
    edit(records);
    localStorage.setItem(slots[home], fittedText(games, records));
    for (const slot of spares) localStorage.removeItem(slots[slot]);
    last = { texts: readTexts(), records };
  }

  return {
    read() {
      try {
        const texts = readTexts();
        if (!last?.texts.every((text, slot) => text === texts[slot]))
          last = { texts, records: recordsIn(merged(texts).games) };
        return last!.records;
      } catch {
        return NOTHING;
      }
    },
    change(edit) {
      const wasFailing = isFailing;
      try {
        write(edit);
        isFailing = false;
      } catch (error) {
        isFailing = true;
        if (!wasFailing) onError(error as Error);
      }
      return !isFailing;
    },
  };
}
