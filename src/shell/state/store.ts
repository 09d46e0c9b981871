import type { Definition, GameTypes } from './definition.js';
import type { Ticker } from './ticker.js';
import type { GameStatus } from './types.js';

export interface Snapshot<G extends GameTypes> {
  readonly state: G['state'];
  readonly setup: G['setup'];
  readonly seed: string | null;
  readonly status: GameStatus;
  readonly result: G['result'] | null;
  readonly best: G['best'] | null;
  /** The result beat an earlier best. */
  readonly isRecord: boolean;
  /** The host's `paused` option is on. */
  readonly held: boolean;
  /** Goes up whenever the board is set up anew. */
  readonly round: number;
}

export type StoreEvent<G extends GameTypes> = G['event'] | { type: 'began' | 'ended' };

/** One instance of a game, from the time its board options are set until they change. */
export interface Store<G extends GameTypes> {
  readonly definition: Definition<G>;
  readonly ticker: Ticker;
  get(): Snapshot<G>;
  /** The host's latest options. */
  options(): G['options'];
  subscribe(listener: () => void): () => void;
  /** Tells of all that one input or tick caused, once the host has heard of it. */
  onEvents(listener: (events: StoreEvent<G>[]) => void): () => void;
  /** Plays an action, unless the game is paused or over. */
  dispatch(action: G['action']): void;
  /** Plays an action whatever the status. */
  apply(action: G['action']): void;
  /** Makes several actions one input, as far as the view can tell. */
  batch(work: () => void): void;
  /** Sets up a board, with choices that override the options from now on. */
  begin(choices: G['setup'], seed: string, isNewGame: boolean): void;
  restart(): void;
  setPaused(paused: boolean): void;
  /** Brings in the options that act on a running game. */
  update(): void;
  elapsedMs(): number;
  /** Starts what needs a browser, and returns the way to stop it. */
  attach(): () => void;
}
