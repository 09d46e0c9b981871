import { pickGiven } from '../../core/checks.js';
import { boardKey } from './boardKey.js';
import type { Definition, GameTypes } from './definition.js';
import type { GameStatus } from './types.js';

export const isOver = (status: GameStatus): boolean => status === 'won' || status === 'lost';
export const isRunning = (status: GameStatus): boolean =>
  status === 'playing' || status === 'solving';
/** The player's inputs count. */
export const isOpenToInput = (status: GameStatus): boolean =>
  status !== 'paused' && !isOver(status);

/** A board that is ready to be played, or to be played on. */
export interface Opening<G extends GameTypes> {
  /** What the player has chosen, which overrides the options. */
  readonly choices: G['setup'];
  readonly boardSeed: string;
  readonly state: G['state'];
  readonly elapsedMs?: number;
  /**
   * Where the game comes from. A server draws a `'placeholder'` for want of a seed, and a browser
   * replaces it after hydration. Only a game that is the `'player'`'s own work is worth saving.
   */
  readonly source: 'placeholder' | 'options' | 'save' | 'player';
}

export function openingOf<G extends GameTypes>(
  definition: Definition<G>,
  givenSetup: G['setup'],
  { choices, boardSeed, source }: Pick<Opening<G>, 'choices' | 'boardSeed' | 'source'>,
): Opening<G> {
  const state = definition.begin({ ...givenSetup, ...choices }, boardSeed, source === 'player');
  return { choices, boardSeed, source, state };
}

export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** How a game compares with earlier ones. */
export interface Ranking<G extends GameTypes> {
  /** The best under the present options. */
  readonly best: G['best'] | null;
  /** The best among the games that this one counts with. It differs once `speed` has changed. */
  readonly bestToBeat: G['best'] | null;
  /** The fields of a best in which the result beat an earlier game. */
  readonly records: readonly string[];
}

export const NO_RECORDS: readonly string[] = [];

/** What the session follows of the host's options. */
interface Given<G extends GameTypes> {
  /** The options that decide the board, without the player's choices. */
  readonly givenSetup: G['setup'];
  /** The `seed` option, in the form in which seeds are reported. */
  readonly givenSeed: string | null;
  readonly pausedByHost: boolean;
  readonly speed: number;
}

export const givenBy = <G extends GameTypes>(
  { realTime, setupNames }: Definition<G>,
  options: G['options'],
): Given<G> => ({
  givenSetup: pickGiven(options, setupNames),
  givenSeed: options.seed?.toString() ?? null,
  pausedByHost: !!options.paused,
  speed: (realTime && options.speed) || 1,
});

/** What lasts from one round to the next. */
interface Lasting<G extends GameTypes> extends Given<G>, Ranking<G> {
  /** Goes up whenever the board is set up anew. */
  readonly round: number;
  /** Goes up with whatever is played, but not when only the clock has run on. */
  readonly changes: number;
  /** The seeds that `onNewGame` has told the host, and that it has yet to pass back. */
  readonly reportedSeeds: readonly string[];
  /** How many things make time stand still without a pause, as Help does. */
  readonly holds: number;
}

/** A game's own state, and the bookkeeping round it. */
export interface Session<G extends GameTypes> extends Omit<Opening<G>, 'elapsedMs'>, Lasting<G> {
  /** The given setup with the player's choices. */
  readonly setup: G['setup'];
  readonly status: GameStatus;
  readonly result: G['result'] | null;
  readonly pausedByPlayer: boolean;
  /** A resumed game's clock waits for the player to come back. */
  readonly awaitingInput: boolean;
  /** The lowest speed at which this round has ticked, if it has. */
  readonly slowestSpeed: number | null;
}

/** The host has given the board, so New game is Restart. */
export const hasGivenGrid = ({ setup }: { setup: object }): boolean =>
  'grid' in setup || 'map' in setup;

/** A later session holds the same game, if perhaps as another tab has played it on. */
export const isSameGame = <G extends GameTypes>(before: Session<G>, after: Session<G>): boolean =>
  after.round === before.round ||
  (after.source === 'save' &&
    after.boardSeed === before.boardSeed &&
    boardKey(after.setup) === boardKey(before.setup));

/** A change that plays nothing, and so has no event and no callback. */
export type Bookkeeping<G extends GameTypes> =
  | { type: 'load'; opening: Opening<G>; reportsSeed?: boolean }
  | { type: 'pause'; paused: boolean }
  | { type: 'hold' | 'release' }
  | { type: 'follow-options'; options: G['options'] }
  | { type: 'rank'; ranking: Ranking<G> };

/** What one step of the rules has led to. */
export interface Stepped<G extends GameTypes> {
  readonly type: 'stepped';
  readonly state: G['state'];
  readonly cause: 'input' | 'tick' | 'alarm';
  readonly hasEvents: boolean;
  readonly elapsedMs: number;
}

/** No host lags this many New games behind. */
const SEEDS_AWAITED = 32;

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
  const { state, choices } = opening;
  return withFields(before as Session<G>, {
    ...opening,
    setup: { ...before.givenSetup, ...choices },
    result: isOver(state.status) ? definition.resultOf(state, elapsedMs) : null,
    records: NO_RECORDS,
    round: before.round + 1,
    changes: before.changes + 1,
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
      ...givenBy(definition, options),
      round: 0,
      changes: 0,
      reportedSeeds: [],
      holds: 0,
      best: null,
      bestToBeat: null,
      records: NO_RECORDS,
    },
    opening,
  );

function stepped<G extends GameTypes>(
  definition: Definition<G>,
  session: Session<G>,
  { state, cause, hasEvents, elapsedMs }: Stepped<G>,
): Session<G> {
  const { source, speed, slowestSpeed, result, changes } = session;
  const hasChanged = state !== session.state;
  const isPlayed = source === 'save' ? hasChanged || hasEvents : !definition.isUntouched?.(state);
  return withFields(session, {
    state,
    source: isPlayed ? 'player' : source,
    result: isOver(state.status) ? (result ?? definition.resultOf(state, elapsedMs)) : null,
    awaitingInput: session.awaitingInput && !hasEvents,
    changes: hasChanged && cause !== 'alarm' ? changes + 1 : changes,
    slowestSpeed: cause === 'tick' ? Math.min(speed, slowestSpeed ?? speed) : slowestSpeed,
  });
}

function following<G extends GameTypes>(
  session: Session<G>,
  { givenSetup, ...given }: Given<G>,
): Session<G> {
  const { reportedSeeds, choices } = session;
  // Seeds come back in their order, so any before this one were passed over.
  const answered =
    given.givenSeed === session.givenSeed ? 0 : reportedSeeds.indexOf(given.givenSeed!) + 1;
  const isRespelled = boardKey(givenSetup) !== boardKey(session.givenSetup);
  return withFields(session, {
    ...given,
    ...(isRespelled && { givenSetup, setup: { ...givenSetup, ...choices } }),
    reportedSeeds: answered ? reportedSeeds.slice(answered) : reportedSeeds,
  });
}

/** Returns the same session when nothing changes. */
export function nextSession<G extends GameTypes>(
  definition: Definition<G>,
  session: Session<G>,
  change: Bookkeeping<G> | Stepped<G>,
): Session<G> {
  switch (change.type) {
    case 'stepped':
      return stepped(definition, session, change);
    case 'load': {
      const next = opened(definition, session, change.opening);
      if (!change.reportsSeed) return next;
      const reportedSeeds = [...session.reportedSeeds, next.boardSeed].slice(-SEEDS_AWAITED);
      return { ...next, reportedSeeds };
    }
    case 'pause':
      return withFields(session, { pausedByPlayer: change.paused && !session.result });
    case 'hold':
      return withFields(session, { holds: session.holds + 1 });
    case 'release':
      return withFields(session, { holds: session.holds - 1 });
    case 'follow-options':
      return following(session, givenBy(definition, change.options));
    case 'rank':
      return withFields(session, change.ranking);
  }
}
