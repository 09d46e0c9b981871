import type { Definition, GameTypes } from './definition.js';
import { givenSeedOf } from './seeds.js';
import { isOver } from './status.js';
import type { GameStatus } from './types.js';

/** A board that is ready to be played, or to be played on. */
export interface Opening<G extends GameTypes> {
  /** What the player has chosen, which overrides the options. */
  readonly choices: G['setup'];
  /** The options with those choices. */
  readonly setup: G['setup'];
  readonly boardSeed: string;
  readonly state: G['state'];
  readonly elapsedMs?: number;
  /** The board that a server draws for want of a seed. A browser replaces it after hydration. */
  readonly isPlaceholder?: boolean;
}

/** How a game compares with earlier ones. */
export interface Ranking<G extends GameTypes> {
  readonly best: G['best'] | null;
  /** The result beat an earlier best. */
  readonly isRecord: boolean;
}

/** A game's own state, and the bookkeeping round it. */
export interface Session<G extends GameTypes>
  extends Omit<Opening<G>, 'elapsedMs'>, LiveOptions, Ranking<G> {
  /** The seed as the host is told it. */
  readonly seed: string | null;
  readonly status: GameStatus;
  readonly result: G['result'] | null;
  /** Goes up whenever the board is set up anew. */
  readonly round: number;
  readonly pausedByPlayer: boolean;
  /** A resumed game's clock waits for the player to come back. */
  readonly awaitingInput: boolean;
}

export type SessionChange<G extends GameTypes> =
  | { type: 'opened'; opening: Opening<G> }
  | { type: 'stepped'; state: G['state']; eventful: boolean; elapsedMs: number }
  | { type: 'player-paused'; paused: boolean }
  | { type: 'options-changed'; options: G['options'] }
  | { type: 'ranked'; ranking: Ranking<G> };

/** The options that act on a running game. */
interface LiveOptions {
  readonly pausedByHost: boolean;
  readonly givenSeed: string | null;
  readonly speed: number;
}

export const liveOptionsOf = <G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
): LiveOptions => ({
  pausedByHost: !!options.paused,
  givenSeed: givenSeedOf(options),
  speed: (definition.realTime && options.speed) || 1,
});

/** The session of a new round. It keeps, of the round before, what is not about the board. */
export function openSession<G extends GameTypes>(
  definition: Definition<G>,
  { elapsedMs = 0, isPlaceholder, ...opening }: Opening<G>,
  before: Pick<Session<G>, 'round' | 'best' | keyof LiveOptions>,
): Session<G> {
  const isSeedless = definition.fixedIsSeedless && definition.isFixed?.(opening.setup);
  const session = {
    ...before,
    ...opening,
    isPlaceholder,
    seed: isSeedless ? null : opening.boardSeed,
    status: opening.state.status,
    result: null,
    isRecord: false,
    round: before.round + 1,
    pausedByPlayer: false,
    awaitingInput: true,
  };
  return withStatus(withResult(definition, session, elapsedMs));
}

function withResult<G extends GameTypes>(
  definition: Definition<G>,
  session: Session<G>,
  elapsedMs: number,
): Session<G> {
  const { state, seed, result } = session;
  return result || !isOver(state.status)
    ? session
    : { ...session, result: definition.resultOf(state, seed, elapsedMs) };
}

function withStatus<G extends GameTypes>(session: Session<G>): Session<G> {
  const { state, pausedByHost, pausedByPlayer } = session;
  const paused = (pausedByHost || pausedByPlayer) && !isOver(state.status);
  return { ...session, status: paused ? 'paused' : state.status };
}

/** Returns the same session when nothing changes. */
export function nextSession<G extends GameTypes>(
  definition: Definition<G>,
  session: Session<G>,
  change: SessionChange<G>,
): Session<G> {
  const changed = (fields: Partial<Session<G>>): Session<G> =>
    Object.entries(fields).every(([name, value]) => value === session[name as keyof Session<G>])
      ? session
      : withStatus({ ...session, ...fields });

  switch (change.type) {
    case 'opened':
      return openSession(definition, change.opening, session);
    case 'stepped': {
      const awaitingInput = session.awaitingInput && !change.eventful;
      return withResult(
        definition,
        changed({ state: change.state, awaitingInput }),
        change.elapsedMs,
      );
    }
    case 'player-paused':
      return changed({ pausedByPlayer: change.paused && !session.result });
    case 'options-changed':
      return changed(liveOptionsOf(definition, change.options));
    case 'ranked':
      return changed(change.ranking);
  }
}
