import type { Definition, GameName, GameTypes } from '../state/definition.js';
import { bestOf, packed, upgraded, type GameRecords } from './format.js';
import { slotsFor, type Slots, type Texts } from './slots.js';
import { createWriteGuard } from './writing.js';

/** A tenth of the 5 million characters that browsers give a site. */
const MAX_RECORD_LENGTH = 500_000;
/** However full the record, each game keeps this many of its latest bests. */
const SAFE_BESTS = 200;

type Games = Partial<Record<GameName, GameRecords>>;

function merged(found: readonly Games[]): Games {
  const games: Games = {};
  for (const each of found) {
    for (const [game, { saves, bests }] of Object.entries(each)) {
      const all = (games[game as GameName] ??= { saves: [], bests: {} });
      all.saves.push(...saves.map(packed));
      for (const kind in bests) all.bests[kind] = bestOf(all.bests[kind], bests[kind]);
    }
  }
  return games;
}

/** The record within its limit. The oldest bests go first, then the oldest saves, but never the writer's latest. */
function fittedText(games: Games, writer: GameRecords, { textOf }: Slots<Games>): string {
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
  readonly key: string;
  /** What is stored now. It is cheap enough for every move, since only a changed record is parsed. */
  read(): Readonly<GameRecords>;
  /** Returns whether the change was stored. */
  change(edit: (records: GameRecords) => void): boolean;
}

const NOTHING: Readonly<GameRecords> = { saves: [], bests: {} };

export function storageFor<G extends GameTypes>(
  key: string,
  definition: Definition<G>,
  onError: (error: Error) => void,
): GameStorage {
  const slots = slotsFor<Games>(key, 'games');
  const recordsIn = (games: Games): GameRecords =>
    upgraded(games[definition.name] ?? NOTHING, definition);
  let last: { texts: Texts; records: GameRecords } | undefined;
  const tryWrite = createWriteGuard(onError);

  function write(edit: (records: GameRecords) => void): void {
    let records = NOTHING;
    slots.replace((found) => {
      const games = merged(found);
      records = games[definition.name] = recordsIn(games);
      edit(records);
      return fittedText(games, records, slots);
    });
    last = { texts: slots.read(), records };
  }

  return {
    key,
    read() {
      try {
        const texts = slots.read();
        if (!last?.texts.every((text, slot) => text === texts[slot]))
          last = { texts, records: recordsIn(merged(slots.contentsOf(texts))) };
        return last!.records;
      } catch {
        return NOTHING;
      }
    },
    change: (edit) => tryWrite(() => write(edit)),
  };
}
