import type { Seed } from '../../core/types.js';
import type { Definition, GameTypes } from './definition.js';
import type { GameStatus } from './types.js';

export const isOver = (status: GameStatus): boolean => status === 'won' || status === 'lost';
export const isRunning = (status: GameStatus): boolean =>
  status === 'playing' || status === 'solving';

/** The player's inputs count. */
export const isOpenToInput = (status: GameStatus): boolean =>
  status !== 'paused' && !isOver(status);

/** The board that a server draws, and a browser hydrates, when there is no seed. */
export const SERVER_SEED = 'server';

export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The `seed` option, in the form in which seeds are reported. */
export const givenSeedOf = ({ seed }: { seed?: Seed }): string | null => seed?.toString() ?? null;

/** A board that is ready to be played, or to be played on. */
export interface Opening<G extends GameTypes> {
  /** What the player has chosen, which overrides the options. */
  readonly choices: G['setup'];
  /** The options with those choices. */
  readonly setup: G['setup'];
  readonly boardSeed: string;
  readonly state: G['state'];
  readonly elapsedMs?: number;
  /**
   * Where the game comes from. A server draws a `'placeholder'` for want of a seed, and a browser
   * replaces it after hydration. Only a game that is the `'player'`'s own work is worth saving.
   */
  readonly source: 'placeholder' | 'options' | 'save' | 'player';
}

/** How a game compares with earlier ones. */
export interface Ranking<G extends GameTypes> {
  /** The best under the present options. */
  readonly best: G['best'] | null;
  /** The best among the games that this one counts with. It differs once `speed` has changed. */
  readonly bestToBeat: G['best'] | null;
  /** The result beat an earlier best. */
  readonly isRecord: boolean;
}

/** The options that act on a running game. */
interface LiveOptions {
  readonly pausedByHost: boolean;
  readonly givenSeed: string | null;
  readonly speed: number;
}

/** What lasts from one round to the next. */
interface Lasting<G extends GameTypes> extends LiveOptions, Ranking<G> {
  /** Goes up whenever the board is set up anew. */
  readonly round: number;
  /** Goes up with whatever the player or the host does, but not with time. */
  readonly inputs: number;
  /** The seeds that `onNewGame` has told the host, and that it has yet to pass back. */
  readonly reportedSeeds: readonly string[];
  /** Help or a question lies over the board, so time stands still. */
  readonly isCovered: boolean;
  /** A game that plays itself has been scrolled away, and waits. */
  readonly isOffScreen: boolean;
}

/** A game's own state, and the bookkeeping round it. */
export interface Session<G extends GameTypes> extends Omit<Opening<G>, 'elapsedMs'>, Lasting<G> {
  /** The seed as the host is told it. */
  readonly seed: string | null;
  readonly status: GameStatus;
  readonly result: G['result'] | null;
  readonly pausedByPlayer: boolean;
  /** A resumed game's clock waits for the player to come back. */
  readonly awaitingInput: boolean;
  /** The lowest speed at which this round has ticked, if it has. */
  readonly slowestSpeed: number | null;
}

export type SessionChange<G extends GameTypes> =
  | { type: 'opened'; opening: Opening<G>; reportsSeed?: boolean }
  | {
      type: 'stepped';
      state: G['state'];
      /** A tick or an alarm led to it, and no input. */ byTime: boolean;
      eventful: boolean;
      elapsedMs: number;
    }
  | { type: 'player-paused'; paused: boolean }
  | { type: 'covered'; isCovered: boolean }
  | { type: 'scrolled'; isOffScreen: boolean }
  | { type: 'options-changed'; options: G['options'] }
  | { type: 'ranked'; ranking: Ranking<G> };

/** No host lags this many New games behind. */
const SEEDS_AWAITED = 32;

const liveOptionsOf = <G extends GameTypes>(
  { realTime }: Definition<G>,
  options: G['options'],
): LiveOptions => ({
  pausedByHost: !!options.paused,
  givenSeed: givenSeedOf(options),
  speed: (realTime && options.speed) || 1,
});

/** Returns the same session when no field differs. */
function withFields<G extends GameTypes>(
  session: Session<G>,
  fields: Partial<Session<G>>,
): Session<G> {
  if (Object.entries(fields).every(([name, value]) => value === session[name as keyof Session<G>]))
    return session;
  const next = { ...session, ...fields };
  const paused = (next.pausedByHost || next.pausedByPlayer) && !next.result;
  return { ...next, status: paused ? 'paused' : next.state.status };
}

function opened<G extends GameTypes>(
  definition: Definition<G>,
  before: Lasting<G>,
  { elapsedMs = 0, ...opening }: Opening<G>,
): Session<G> {
  const { state, setup, boardSeed } = opening;
  const seed = definition.fixedIsSeedless && definition.isFixed?.(setup) ? null : boardSeed;
  return withFields(before as Session<G>, {
    ...opening,
    seed,
    result: isOver(state.status) ? definition.resultOf(state, seed, elapsedMs) : null,
    isRecord: false,
    round: before.round + 1,
    inputs: before.inputs + 1,
    pausedByPlayer: false,
    awaitingInput: true,
    slowestSpeed: null,
  });
}

export const firstSession = <G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
  opening: Opening<G>,
): Session<G> =>
  opened(
    definition,
    {
      ...liveOptionsOf(definition, options),
      round: 0,
      inputs: 0,
      reportedSeeds: [],
      isCovered: false,
      isOffScreen: false,
      best: null,
      bestToBeat: null,
      isRecord: false,
    },
    opening,
  );

/** Returns the same session when nothing changes. */
export function nextSession<G extends GameTypes>(
  definition: Definition<G>,
  session: Session<G>,
  change: SessionChange<G>,
): Session<G> {
  const { reportedSeeds, source, speed, slowestSpeed, result } = session;
  switch (change.type) {
    case 'opened': {
      const next = opened(definition, session, change.opening);
      return change.reportsSeed
        ? { ...next, reportedSeeds: [...reportedSeeds, next.boardSeed].slice(-SEEDS_AWAITED) }
        : next;
    }
    case 'stepped': {
      const { state, byTime, eventful, elapsedMs } = change;
      const changed = state !== session.state;
      const isPlayed = source === 'save' ? changed || eventful : !definition.isUntouched?.(state);
      return withFields(session, {
        state,
        source: isPlayed ? 'player' : source,
        result:
          result ??
          (isOver(state.status) ? definition.resultOf(state, session.seed, elapsedMs) : null),
        awaitingInput: session.awaitingInput && !eventful,
        inputs: session.inputs + +(!byTime && (changed || eventful)),
        slowestSpeed: byTime ? Math.min(speed, slowestSpeed ?? speed) : slowestSpeed,
      });
    }
    case 'player-paused':
      return withFields(session, { pausedByPlayer: change.paused && !result });
    case 'covered':
      return withFields(session, { isCovered: change.isCovered });
    case 'scrolled':
      return withFields(session, { isOffScreen: change.isOffScreen });
    case 'options-changed': {
      const live = liveOptionsOf(definition, change.options);
      // Seeds come back in their order, so any before this one were passed over.
      const answered =
        live.givenSeed === session.givenSeed ? 0 : reportedSeeds.indexOf(live.givenSeed!) + 1;
      return withFields(session, {
        ...live,
        reportedSeeds: answered ? reportedSeeds.slice(answered) : reportedSeeds,
      });
    }
    case 'ranked':
      return withFields(session, change.ranking);
  }
}
