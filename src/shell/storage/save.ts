import {
  createBitReader,
  createBitWriter,
  LARGEST_NUMBER,
  readList,
  readNumber,
  readTimes,
  writeList,
  writeNumber,
  writeTimes,
  type BitReader,
  type BitWriter,
} from '../../core/bits.js';
import { pickGiven } from '../../core/checks.js';
import { checksum } from '../../core/checksum.js';
import { describe, MazeError, orRefusal } from '../../core/error.js';
import { saveKey } from '../state/boardKey.js';
import type { GameTypes } from '../state/definition.js';
import { openingOf, type Opening, type Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import type { SavedDefinition } from './definition.js';
import { readProgress, writeProgress, type Progress } from './progress.js';

// The layout of a save is in docs/saves.md.
const VERSION = 's1';
const MAX_SAVE_LENGTH = 400_000;
/** A date or a long time takes two fields of this many bits, since one holds 32 at most. */
const HALF_BITS = 24;

/** One game, but for the options that it was played under. */
export interface SavedGame {
  readonly seed: string;
  readonly choices: object;
  readonly elapsedMs: number;
  readonly progress: Progress;
}

function reject(cause: string): never {
  throw new MazeError('invalid-code', `This save ${cause}.`);
}

export function damaged(): never {
  reject('is cut off or altered');
}

export function savedGameOf<G extends GameTypes>(
  store: Store<G>,
  definition: SavedDefinition<G>,
): SavedGame {
  const { boardSeed: seed, choices, state } = store.get();
  return {
    seed,
    choices,
    elapsedMs: store.clock.read(),
    progress: definition.saving.progressOf(state),
  };
}

/** Sets a saved game's board up, unless its `freshState` is at hand, and checks its moves one by one. */
export function reopen<G extends GameTypes>(
  definition: SavedDefinition<G>,
  givenSetup: G['setup'],
  { seed, choices, elapsedMs, progress }: SavedGame,
  freshState?: G['state'],
): Opening<G> {
  const board = { choices, boardSeed: seed, source: 'save' } as const;
  const fresh = freshState
    ? { ...board, state: freshState }
    : orRefusal(() => openingOf(definition, givenSetup, board));
  if (fresh instanceof MazeError)
    reject(`asks for a board that cannot be made: ${fresh.message.slice(0, -1)}`);
  const state = progress.status && definition.saving.replay(fresh.state, progress);
  return state
    ? { ...fresh, state, elapsedMs }
    : reject('holds moves that its board does not allow');
}

function writeLong({ write }: BitWriter, ms: number): void {
  write(Math.floor(ms / 2 ** HALF_BITS), HALF_BITS);
  write(ms % 2 ** HALF_BITS, HALF_BITS);
}

const readLong = ({ read }: BitReader): number => read(2 * HALF_BITS);

export function writeSave<G extends GameTypes>(
  store: Store<G>,
  definition: SavedDefinition<G>,
): string {
  const { seed, choices, elapsedMs, progress } = savedGameOf(store, definition);
  const writer = createBitWriter();
  writer.write(checksum(saveKey(definition, store.get().givenSetup, choices)), 32);
  for (const text of [seed, JSON.stringify(choices)])
    writeList(
      writer,
      text.split('').map((character) => character.charCodeAt(0)),
    );
  writeNumber(writer, Math.min(elapsedMs, LARGEST_NUMBER));
  writeProgress(writer, progress);
  if (progress.times) {
    writeLong(writer, progress.times.startedAt);
    writeLong(writer, store.clock.isRunning() ? Date.now() : 0);
    // This clock never stops, so it may pass what a number holds.
    writeLong(writer, elapsedMs);
    writeTimes(writer, progress.times.movesMs);
  }
  return VERSION + writer.toText();
}

function choicesOf<G extends GameTypes>({ saving }: SavedDefinition<G>, text: string): object {
  let choices;
  try {
    choices = JSON.parse(text) as object;
  } catch {
    damaged();
  }
  const names: readonly PropertyKey[] = saving.choiceNames;
  return pickGiven(
    choices,
    Object.keys(choices ?? {}).filter((name) => names.includes(name)),
  );
}

/** A contest's clock has run on since it was saved. A date that was set back counts as no time. */
function withTimes({ progress, ...board }: SavedGame, reader: BitReader): SavedGame {
  const [startedAt, savedAt, elapsedMs] = [readLong(reader), readLong(reader), readLong(reader)];
  const movesMs = readTimes(reader, progress.moves.length);
  if (elapsedMs < (movesMs.at(-1) ?? 0)) damaged();
  return {
    ...board,
    elapsedMs: elapsedMs + (savedAt && Math.max(0, Date.now() - savedAt)),
    progress: { ...progress, times: { startedAt, movesMs } },
  };
}

/** The game in a save from outside, whose moves `reopen` has yet to check. Throws a `MazeError` on a bad one. */
export function readSave<G extends GameTypes>(
  definition: SavedDefinition<G>,
  { givenSetup, givenSeed }: Pick<Session<G>, 'givenSetup' | 'givenSeed'>,
  save: string,
): SavedGame {
  if (typeof save !== 'string') reject(`must be a string; got ${describe(save)}`);
  if (save.length > MAX_SAVE_LENGTH)
    reject(`has ${save.length} characters, and the limit is ${MAX_SAVE_LENGTH}`);
  const text = save.trim();
  if (!text) reject('is empty');
  if (!text.startsWith(VERSION))
    reject(
      `does not begin with "${VERSION}": it is something else, or from a newer version of react-maze-kit`,
    );

  const reader = createBitReader(text.slice(VERSION.length), damaged);
  const readText = (): string =>
    readList(reader)
      .map((code) => String.fromCharCode(code))
      .join('');
  const boardsChecksum = reader.read(32);
  const seed = readText();
  const choices = choicesOf(definition, readText());
  if (boardsChecksum !== checksum(saveKey(definition, givenSetup, choices)))
    reject('is of another game, or of other board options');
  let saved = { seed, choices, elapsedMs: readNumber(reader), progress: readProgress(reader) };
  if (reader.bitsLeft() > 7) saved = withTimes(saved, reader);
  if (reader.bitsLeft() > 7) damaged();
  if (saved.progress.times && (seed !== (givenSeed ?? seed) || Object.keys(choices).length))
    reject('is of a contest on another maze');
  return saved;
}
