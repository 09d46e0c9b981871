import { createBitReader } from '../../core/bits.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { allOf, listen, onPageShown } from '../listeners.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import { boardKey, setupOfKey } from './boardKey.js';
import type { StoredDefinition } from './definition.js';
import { packedForm, packProgress, readProgress } from './progress.js';
import type { GameStorage, StoredGame } from './record.js';
import { boardsKey, damaged, reopen, reportSaveError, savedGameOf, watchProgress } from './save.js';

/** Games on other boards that are kept under the same key. */
const KEPT_SAVES = 5;

/** Resumes a store's game from storage, and keeps it there while the store is in use. */
export function keepStoredGame<G extends GameTypes>(
  store: Store<G>,
  definition: StoredDefinition<G>,
  storage: GameStorage,
): () => void {
  const { givenSetup } = store;
  const fits = ({ board, choices }: StoredGame): boolean =>
    boardsKey(definition, setupOfKey(board), choices) ===
    boardsKey(definition, givenSetup, choices);
  function find(): StoredGame | undefined {
    const { givenSeed } = store.get();
    return storage
      .read()
      ?.saves.find((save) => (save.origin === givenSeed || save.seed === givenSeed) && fits(save));
  }

  /** The stored game as this tab last saw it, and its state here if it was resumed. */
  let seen = find();
  let resumed: G['state'] | undefined;
  let filedUnder = store.get().givenSeed;
  let otherTabWrote = false;
  const isAsSeen = (save: StoredGame | undefined): boolean =>
    JSON.stringify(save) === JSON.stringify(seen);

  function resume(save: StoredGame): void {
    const opening = orRefusal(() =>
      reopen(definition, givenSetup, {
        ...save,
        progress: readProgress(createBitReader(packedForm(save.progress), damaged)),
      }),
    );
    // A save that does not fit its board gives way to a fresh game.
    if (opening instanceof MazeError) return;
    [seen, resumed] = [save, opening.state];
    store.change({ type: 'opened', opening });
  }

  function write(onlyTime: boolean): void {
    // A tab that only stood open must not put its game back over one that was played since.
    if (onlyTime && !isAsSeen(find())) return;
    const { progress, ...saved } = savedGameOf(store, definition);
    const origin = store.get().givenSeed;
    const save = {
      board: boardKey(givenSetup),
      origin,
      ...saved,
      progress: packProgress(progress),
    };
    const error = storage.change((records) => {
      const others = records.saves.filter(
        (other) => ![origin, filedUnder].includes(other.origin) || !fits(other),
      );
      records.saves = [save, ...others].slice(0, KEPT_SAVES);
    });
    [seen, filedUnder] = [save, origin];
    reportSaveError(store, 'storage', error);
  }

  /** Otherwise one key pressed in a tab that has fallen behind would wipe what was played in another. */
  function catchUp(): void {
    const { source, state } = store.get();
    const { initialSave, onSave } = store.options();
    const isHostsOwn = initialSave != null || onSave || (source === 'save' && state !== resumed);
    const save = otherTabWrote && !isHostsOwn && find();
    otherTabWrote = false;
    if (save && !isAsSeen(save)) resume(save);
  }

  if (seen && ['options', 'placeholder'].includes(store.get().source)) resume(seen);
  else resumed = store.get().state;
  return allOf(
    watchProgress(store, write),
    listen(
      window,
      ['storage'],
      (event) => (otherTabWrote ||= !!(event as StorageEvent).key?.startsWith(storage.key)),
    ),
    onPageShown(catchUp),
  );
}
