import { createBitReader } from '../../core/bits.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { allOf, listen, onPageShown } from '../listeners.js';
import { boardKey } from '../state/boardKey.js';
import type { GameTypes } from '../state/definition.js';
import { freshSeed, type Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import type { SavedDefinition } from './definition.js';
import type { StoredGame } from './format.js';
import { packProgress, readProgress, type Progress } from './progress.js';
import type { GameStorage } from './record.js';
import { damaged, reopen, savedGameOf } from './save.js';
import { autosave } from './writing.js';

/** Games on this many boards are kept under a key, and as many more that lost their place to another line of play. */
const KEPT_GAMES = 5;

function withinLimit(saves: readonly StoredGame[]): StoredGame[] {
  const isLatestOnItsBoard = (save: StoredGame): boolean =>
    save === saves.find(({ board, origin }) => board === save.board && origin === save.origin);
  const kept = [
    ...saves.filter(isLatestOnItsBoard).slice(0, KEPT_GAMES),
    ...saves.filter((save) => !isLatestOnItsBoard(save)).slice(0, KEPT_GAMES),
  ];
  return saves.filter((save) => kept.includes(save));
}

const progressOf = ({ progress }: StoredGame): Progress =>
  readProgress(createBitReader(progress, damaged));

/** Whether one game has all the moves of another, on the same board. */
function goesOn(later: StoredGame, earlier: StoredGame): boolean {
  const isSameBoard = later.seed === earlier.seed && later.chosenBoard === earlier.chosenBoard;
  const moves =
    isSameBoard && orRefusal(() => [later, earlier].map((save) => progressOf(save).moves));
  return Array.isArray(moves) && moves[1].every((move, at) => move === moves[0][at]);
}

/** Whether a stored game is later play of the one that a tab has seen. */
function isAheadOf(seen: StoredGame, save: StoredGame, all: readonly StoredGame[]): boolean {
  if (save.line === seen.line) return save.revision > seen.revision;
  // Version 1.1, still open in some tab, writes no revision, and takes away the entry that it replaces.
  if (!save.revision) return !all.some(({ line }) => line === seen.line);
  return save.revision > seen.revision && goesOn(save, seen);
}

/**
 * Keeps a store's game in storage, which other tabs share. This file alone holds the rule that a game
 * never writes over play that it has not seen, and never goes back to an older state than its own.
 *
 * A game belongs to a line of play, and knows the last entry that it has seen of that line. It moves
 * only to an entry that is ahead of that one, and only while it has no play of its own to lose. It
 * replaces only the entry that it has seen. If both it and another tab have played on from there, it
 * begins a new line, and storage keeps the two.
 *
 * Returns an effect. What was seen outlasts that effect, which a hidden `<Activity>` ends.
 */
export function keepStoredGame<G extends GameTypes>(
  store: Store<G>,
  definition: SavedDefinition<G>,
  storage: GameStorage,
): () => () => void {
  /** The entry that this game last read or wrote. */
  let seen: StoredGame | undefined;
  /** Where the session stood at that moment. */
  let whenSeen: Pick<Session<G>, 'changes' | 'givenSeed'> | undefined;
  /** Play that is stored late keeps the place among other tabs' play that it had when it was first due. */
  let due = { changes: 0, revision: 0 };
  let hasStarted = false;

  function keysOf(choices: object): Pick<StoredGame, 'board' | 'chosenBoard'> {
    const { givenSetup } = store.get();
    return {
      board: boardKey(definition.canonical(givenSetup)),
      chosenBoard: boardKey(definition.canonical({ ...givenSetup, ...choices })),
    };
  }
  function fits(save: StoredGame): boolean {
    const { givenSeed } = store.get();
    const { board, chosenBoard } = keysOf(save.choices);
    const isOfSeed = save.origin === givenSeed || save.seed === givenSeed;
    return isOfSeed && save.board === board && save.chosenBoard === chosenBoard;
  }
  function hasUnstoredChanges(): boolean {
    const { source, changes } = store.get();
    return (source === 'player' || source === 'save') && changes !== whenSeen?.changes;
  }
  /** A board that has only been set up, as by a Restart in a tab that has fallen behind, is no play. */
  function hasPlayToLose(): boolean {
    const { source, state } = store.get();
    return (
      hasUnstoredChanges() && !(seen && source === 'player' && definition.isUntouched?.(state))
    );
  }

  function gameAhead(): StoredGame | undefined {
    const { saves } = storage.read();
    return saves.find((save) => (!seen || isAheadOf(seen, save, saves)) && fits(save));
  }
  /** This very game, on which another tab's clock has run for longer. */
  const gameLater = (): StoredGame | undefined =>
    storage
      .read()
      .saves.find((save) => isSeen(save) && save.elapsedMs > store.clock.read() && fits(save));
  function isSeen({ line, revision }: StoredGame): boolean {
    return line === seen?.line && revision === seen.revision;
  }

  function goOnFrom(save: StoredGame | undefined): void {
    const { initialSave, onSave } = store.options();
    const pageHoldsSaves = hasStarted && (initialSave != null || onSave);
    if (!save || pageHoldsSaves || hasPlayToLose()) return;
    const opening = orRefusal(() =>
      reopen(definition, store.get().givenSetup, { ...save, progress: progressOf(save) }),
    );
    // A save that does not fit its board is left as it is.
    if (opening instanceof MazeError) return;
    store.send({ type: 'load', opening });
    seen = save;
    whenSeen = store.get();
  }
  // Only a player who comes back takes over another tab's clock. One who is here must not lose to it.
  const catchUpOnReturn = (): void => goOnFrom(gameAhead() ?? gameLater());
  function catchUpBeforeInput(): void {
    const ahead = gameAhead();
    // A first move is meant for the board on screen, and not for some other game under the same key.
    if (seen || ahead?.seed === store.get().boardSeed) goOnFrom(ahead);
  }

  function write(): void {
    const session = store.get();
    const { saves } = storage.read();
    const replaced = saves.find((save) => isSeen(save) && save.origin === whenSeen?.givenSeed);
    const hasNews = hasUnstoredChanges() || session.givenSeed !== whenSeen?.givenSeed;
    if (!hasPlayToLose() && seen && gameAhead()) return;
    // A clock that has only run on is no play, and is worth no line of its own.
    if (!hasNews && !(replaced && replaced.elapsedMs < store.clock.read())) return;
    if (hasNews && due.changes !== session.changes) {
      const latest = Math.max(seen?.revision ?? 0, ...saves.map(({ revision }) => revision));
      due = { changes: session.changes, revision: latest + 1 };
    }

    const { progress, ...saved } = savedGameOf(store, definition);
    const save: StoredGame = {
      ...keysOf(saved.choices),
      origin: session.givenSeed,
      ...saved,
      progress: packProgress(progress),
      line: replaced?.line ?? freshSeed(),
      revision: hasNews ? due.revision : seen!.revision,
    };
    const isStored = storage.change((records) => {
      const others = records.saves.filter((other) => !(replaced && isSeen(other)));
      records.saves = withinLimit([save, ...others].sort((a, b) => b.revision - a.revision));
    });
    if (!isStored) return;
    seen = save;
    whenSeen = session;
  }

  return () => {
    catchUpOnReturn();
    hasStarted = true;
    return allOf(
      autosave(store, write),
      store.beforeInput(catchUpBeforeInput),
      // These only bring the screen up to date sooner. Nothing is lost if they come late, or never.
      onPageShown(catchUpOnReturn),
      listen(window, ['storage'], () => document.hidden || goOnFrom(gameAhead())),
    );
  };
}
