import type { Definition, GameTypes } from '../state/definition.js';
import type { BestRun, GameStatus } from '../state/types.js';
import type { Progress } from './progress.js';

/** What storage must know of a game, beyond how to run it. */
export interface StoredDefinition<G extends GameTypes> extends Definition<G> {
  /** What a game adds to the best results, ended or not; null if it does not count. */
  entryOf(state: G['state'], result: G['result'] | null): G['best'] | null;
  /** Names the boards whose results are compared: the key of their canonical options, or a name with no `=`. */
  kindOf(state: G['state'], speed: number): string;
}

/** The same for a game that can be saved. */
export interface SavedDefinition<G extends GameTypes> extends StoredDefinition<G> {
  readonly saving: Saving<G>;
}

interface Saving<G extends GameTypes> {
  /** What a save may choose in place of the options. */
  readonly choiceNames: readonly (keyof G['setup'])[];
  progressOf(state: G['state']): Progress;
  /** Plays the moves again. Returns null if the rules do not allow them, or they do not lead to that status. */
  replay(fresh: G['state'], progress: Progress): G['state'] | null;
}

/** The entry of a game that is played move by move: only a win without help counts. */
export const runEntry = (
  { status }: { status: GameStatus },
  result: (BestRun & { assisted: boolean }) | null,
): BestRun | null =>
  result && status === 'won' && !result.assisted
    ? { moves: result.moves, elapsedMs: result.elapsedMs }
    : null;
