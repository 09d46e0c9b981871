import type { Definition, GameTypes } from '../state/definition.js';

/** What storage must know of a game, beyond how to run it. */
export interface StoredDefinition<G extends GameTypes> extends Definition<G> {
  /** What a result adds to the best results; null if it does not count. */
  entryOf(result: G['result']): G['best'] | null;
  /** Names the boards whose results are compared. */
  kindOf(state: G['state'], speed: number): string;
  /** For a game that a reload resumes: its progress as JSON, and the way back. */
  readonly progress?: {
    save(state: G['state']): unknown;
    load(fresh: G['state'], saved: unknown): G['state'];
  };
}
