import { checksum } from '../../core/checksum.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { allOf, listen, onPageHidden, onPageShown } from '../../shell/listeners.js';
import { saveKey } from '../../shell/state/boardKey.js';
import type { Store } from '../../shell/state/store.js';
import { CLOCK_SLACK_MS } from '../../shell/state/time.js';
import type { GameStorage } from '../../shell/storage/record.js';
import {
  readSave,
  reopen,
  savedGameOf,
  writeSave,
  type SavedGame,
} from '../../shell/storage/save.js';
import { autosave, createWriteGuard, reportSaveError } from '../../shell/storage/writing.js';
import { mazeDefinition, type MazeTypes } from './definition.js';
import { isCovered } from './rules/contest.js';
import { restart } from './rules/state.js';

const hasBegun = ({ progress }: SavedGame): boolean => progress.status !== 'ready';
const hasEnded = (game: SavedGame): boolean => hasBegun(game) && game.progress.status !== 'playing';

const isSameAttempt = (one: SavedGame, other: SavedGame): boolean =>
  one.progress.times?.startedAt === other.progress.times?.startedAt;

/** Of two copies of one attempt, whether the first has come further: to its end, in turns, or else in time. */
function isAhead(one: SavedGame, other: SavedGame): boolean {
  if (hasEnded(one) || hasEnded(other)) return !hasEnded(other);
  const turnsAhead = one.progress.moves.length - other.progress.moves.length;
  return turnsAhead ? turnsAhead > 0 : one.elapsedMs > other.elapsedMs + CLOCK_SLACK_MS;
}

/** Throws a `MazeError` if the moves do not fit the board. */
function goOnFrom(store: Store<MazeTypes>, saved: SavedGame): void {
  const { state, givenSetup } = store.get();
  const goesOn = !hasEnded(saved) && saved.progress.times?.startedAt === state.attempt!.startedAt;
  const elapsedMs = Math.max(saved.elapsedMs, goesOn ? store.clock.read() : 0);
  // A puzzle is slow to make, and another tab's every move may come this way.
  const fresh = saved.seed === (state.seed ?? saved.seed) ? restart(state) : undefined;
  store.send({
    type: 'load',
    opening: reopen(mazeDefinition, givenSetup, { ...saved, elapsedMs }, fresh),
  });
}

/** `load` in a contest. Once the attempt has begun, only a later save of that very attempt counts. */
export function loadAttempt(store: Store<MazeTypes>, save: string): void {
  const saved = readSave(mazeDefinition, store.get(), save);
  store.send({ type: 'catch-up' });
  const own = savedGameOf(store, mazeDefinition);
  if (!hasBegun(own) || (isSameAttempt(saved, own) && isAhead(saved, own))) goOnFrom(store, saved);
}

/** Goes on with an attempt of which nothing is known but the date of its Start, unless more is stored. */
export function resumeAttempt(store: Store<MazeTypes>, startedAt: number): void {
  store.send({ type: 'catch-up' });
  const own = savedGameOf(store, mazeDefinition);
  if (hasBegun(own)) return;
  goOnFrom(store, {
    ...own,
    elapsedMs: Math.max(0, Date.now() - startedAt),
    progress: { ...own.progress, status: 'playing', times: { startedAt, movesMs: [] } },
  });
}

/** Each attempt has a key of its own, so that no other can push it out. */
function keyOf(store: Store<MazeTypes>, storageKey: string): string {
  const { givenSetup, state } = store.get();
  const options = checksum(saveKey<MazeTypes>(mazeDefinition, givenSetup, {})).toString(36);
  return `${storageKey}/${state.seed ?? ''}/${options}`;
}

/**
 * Keeps a contest's attempt in storage, as a save. The first attempt that is stored is the only one,
 * whatever a page or another tab brings, and it only ever goes forward. Returns an effect.
 */
export function keepAttempt(
  store: Store<MazeTypes>,
  { key: storageKey }: GameStorage,
): () => () => void {
  const key = keyOf(store, storageKey);
  /** The text that this game last wrote, or has already been compared with. */
  let seen: string | null = null;
  /** That text is of a finished attempt, or cannot be read. Either way it stays. */
  let isFinal = false;
  let refusal: MazeError | undefined;
  const tryWrite = createWriteGuard((error) => reportSaveError(store, { cause: 'storage', error }));

  function readText(): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  function catchUp(): void {
    const text = readText();
    if (text === seen) return;
    seen = text;
    isFinal = false;
    refusal = undefined;
    if (text === null) return;
    const outcome = orRefusal(() => {
      const stored = readSave(mazeDefinition, store.get(), text);
      const own = savedGameOf(store, mazeDefinition);
      isFinal = hasEnded(stored);
      if (!isSameAttempt(stored, own) || isAhead(stored, own)) goOnFrom(store, stored);
      return stored;
    });
    if (outcome instanceof MazeError) refusal = outcome;
    // The other tab may have opened after the device's clock was set back.
    else if (isAhead(savedGameOf(store, mazeDefinition), outcome)) write();
  }

  function write(): void {
    if (isCovered(store.get().state) || isFinal || readText() !== seen) return;
    tryWrite(() => {
      if (refusal) throw refusal;
      const text = writeSave(store, mazeDefinition);
      localStorage.setItem(key, text);
      seen = text;
      isFinal = !!store.get().result;
    });
  }
  function sync(): void {
    catchUp();
    write();
  }

  return () => {
    sync();
    let { status } = store.get().state;
    return allOf(
      autosave(store, write),
      // The start and the end are stored before the host hears of them.
      store.subscribe(() => {
        const before = status;
        status = store.get().state.status;
        if (status !== before) write();
      }),
      store.beforeInput(catchUp),
      onPageShown(catchUp),
      listen(window, ['storage'], () => document.hidden || catchUp()),
      // The clock has run on, with or without a move.
      onPageHidden(sync),
      sync,
    );
  };
}
