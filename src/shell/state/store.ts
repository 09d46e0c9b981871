import { callHost, createListeners, type Listeners } from '../listeners.js';
import type { Definition, GameTypes } from './definition.js';
import {
  firstSession,
  isOpenToInput,
  isRunning,
  isSameGame,
  nextSession,
  type Bookkeeping,
  type Opening,
  type Session,
  type Stepped,
} from './session.js';
import { createClock, createTicker, type Clock, type Ticker } from './time.js';

/** All that can be asked of a store. */
export type Message<G extends GameTypes> =
  /** One input of the player's. Each action is drawn once the host has heard of the last, until the game is paused or over. */
  | { type: 'play'; actions: Iterable<G['action']> }
  /** An action that counts whatever the status. */
  | { type: 'force'; action: G['action'] }
  /** The same, for an action that fell due at a time on the clock. */
  | { type: 'alarm'; action: G['action']; atMs: number }
  | { type: 'tick' | 'restart' }
  /** Lets whatever is overdue happen, as it would before an input. */
  | { type: 'catch-up' }
  | { type: 'begin'; opening: Opening<G>; isNewGame: boolean }
  /** Calls the host, in its turn among the game's own callbacks. */
  | { type: 'call-back'; callback: () => void }
  | Bookkeeping<G>;

/** It holds the session that ended, since a callback may have begun the next by the time it is heard. */
export interface Ended<G extends GameTypes> {
  type: 'ended';
  session: Session<G>;
}

export type StoreEvent<G extends GameTypes> = G['event'] | { type: 'began' } | Ended<G>;

/** One instance of a game, from the time its board options are set until they ask for another board. */
export interface Store<G extends GameTypes> {
  readonly definition: Definition<G>;
  readonly ticker: Ticker;
  readonly clock: Pick<Clock, 'read' | 'isRunning'>;
  /** How the hook asks its view for the focus. */
  readonly focusRequests: Listeners<[]>;
  /** The one way to change a game. It acts at once, except that what is sent during a step comes after that step. */
  send(message: Message<G>): void;
  readonly get: () => Session<G>;
  /** The host's options, as of the latest render that had this store. */
  options(): G['options'];
  setOptions(options: G['options']): void;
  readonly subscribe: (listener: () => void) => () => void;
  /** Tells that an input is about to be played, so that whatever is overdue can go first. */
  beforeInput(listener: () => void): () => void;
  /** Tells of all that one message caused, once the host has heard of it. There may be no event. */
  onEvents(listener: (events: StoreEvent<G>[]) => void): () => void;
  /** Lets the clock and the ticks run, and returns the way to stop them. */
  attach(): () => void;
}

/** Making a store has no effect outside it, so that it can happen in a render. */
export function createStore<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
  first: Opening<G>,
): Store<G> {
  const sessionListeners = createListeners();
  const inputListeners = createListeners();
  const eventListeners = createListeners<[StoreEvent<G>[]]>();
  const clock = createClock(first.elapsedMs ?? 0);
  const ticker = createTicker(
    () => (isLive() ? definition.tickMs(session.state) / session.speed : 0),
    () => send({ type: 'tick' }),
  );
  let session = firstSession(definition, options, first);
  let isAttached = false;
  syncTime();

  /** While the rules take a step, what is sent waits here. */
  let queue: Message<G>[] | undefined;
  /** Gathered until the outermost message is done, so that a run of many cells is one sound and one announcement. */
  const events: StoreEvent<G>[] = [];
  /** Whatever a callback sends meanwhile is part of that message. */
  let isHandling = false;
  /** The host's callbacks that are due, in order. */
  const callbacks: (() => void)[] = [];
  let isCallingBack = false;

  function send(message: Message<G>): void {
    if (queue) return void queue.push(message);
    if (isHandling) return handle(message);
    isHandling = true;
    try {
      handle(message);
      callBack();
    } finally {
      isHandling = false;
      eventListeners.call(events.splice(0));
    }
  }

  function handle(message: Message<G>): void {
    switch (message.type) {
      case 'play':
        return play(message.actions);
      case 'catch-up':
        return inputListeners.call();
      case 'force':
        return step(message.action, 'input');
      case 'alarm':
        return step(message.action, 'alarm', message.atMs);
      case 'tick':
        return step(message, 'tick');
      case 'begin':
        return begin(message.opening, message.isNewGame ? 'onNewGame' : undefined);
      case 'restart': {
        const { choices, boardSeed, state } = session;
        const source = session.source === 'save' ? 'player' : session.source;
        return begin({ choices, boardSeed, source, state: definition.restart(state) }, 'onRestart');
      }
      case 'call-back':
        return void callbacks.push(message.callback);
      default:
        return commit(message);
    }
  }

  function play(actions: Iterable<G['action']>): void {
    const meantFor = session;
    // What is overdue may end the game, or bring in one that another tab has played.
    inputListeners.call();
    if (!isSameGame(meantFor, session)) return;
    for (const action of actions) {
      if (!isOpenToInput(session.status)) break;
      step(action, 'input');
    }
  }

  function step(action: G['action'], cause: Stepped<G>['cause'], elapsedMs = clock.read()): void {
    const before = session;
    const emitted: G['event'][] = [];
    const sentMeanwhile: Message<G>[] = [];
    let state;
    queue = sentMeanwhile;
    try {
      state = definition.step(
        before.state,
        action,
        (event) => emitted.push(event),
        options,
        elapsedMs,
      );
    } finally {
      queue = undefined;
    }
    commit({ type: 'stepped', state, cause, hasEvents: emitted.length > 0, elapsedMs });

    const { seed, status } = state;
    const { result } = session;
    if (before.state.status === 'ready' && status !== 'ready' && status !== 'lost')
      callbacks.push(() => options.onStart?.({ seed } as never));
    for (const event of emitted) {
      events.push(event);
      callbacks.push(() => {
        const answer = definition.report(event, options, elapsedMs);
        if (answer) send({ type: 'force', action: answer });
      });
    }
    if (result && !before.result) {
      events.push({ type: 'ended', session });
      callbacks.push(() => options[status === 'won' ? 'onWin' : 'onLose']?.(result as never));
    }
    sentMeanwhile.forEach(handle);
    callBack();
  }

  function begin(opening: Opening<G>, callback?: 'onNewGame' | 'onRestart'): void {
    commit({ type: 'load', opening, reportsSeed: callback === 'onNewGame' && !!options.onNewGame });
    events.push({ type: 'began' });
    if (callback) callbacks.push(() => options[callback]?.({ seed: opening.state.seed } as never));
    callBack();
  }

  function commit(change: Bookkeeping<G> | Stepped<G>): void {
    const before = session;
    session = nextSession(definition, session, change);
    if (change.type === 'load') {
      clock.set(change.opening.elapsedMs ?? 0);
      ticker.reset();
    } else if (change.type === 'stepped' && session.result !== before.result) {
      clock.set(change.elapsedMs);
    }
    syncTime();
    if (session !== before) sessionListeners.call();
  }

  /** A callback's actions act at once, but the host hears of them only after all that came before. */
  function callBack(): void {
    if (isCallingBack) return;
    isCallingBack = true;
    while (callbacks.length) callHost(callbacks.shift()!);
    isCallingBack = false;
  }

  function isLive(): boolean {
    return isAttached && !session.holds && isRunning(session.status);
  }
  function syncTime(): void {
    const { state, result, awaitingInput } = session;
    const mode = definition.clockOf?.(state);
    if (mode === 'never-stops') clock.run(!result, true);
    else clock.run(isLive() && !awaitingInput && mode !== 'waits');
    ticker.sync();
  }

  return {
    definition,
    ticker,
    clock,
    focusRequests: createListeners(),
    send,
    get: () => session,
    options: () => options,
    setOptions: (latest) => void (options = latest),
    subscribe: sessionListeners.add,
    beforeInput: inputListeners.add,
    onEvents: eventListeners.add,
    attach() {
      isAttached = true;
      syncTime();
      return () => {
        isAttached = false;
        syncTime();
      };
    },
  };
}
