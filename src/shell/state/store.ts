import { callHost, createListeners, type Listeners } from '../listeners.js';
import { createClock } from './clock.js';
import type { Definition, GameTypes } from './definition.js';
import {
  firstSession,
  isOpenToInput,
  isRunning,
  nextSession,
  type Opening,
  type Session,
  type SessionChange,
} from './session.js';
import { createTicker, type Ticker } from './ticker.js';

export interface CallbackQueue {
  add(call: () => void): void;
  /** Makes the calls that wait, unless one is being made: the rest then follow when it returns. */
  flush(): void;
}

/** Rules run at once, but the host hears of things in their order, even if its callbacks act. */
export function createCallbackQueue(): CallbackQueue {
  const calls: (() => void)[] = [];
  let flushing = false;
  return {
    add: (call) => void calls.push(call),
    flush() {
      if (flushing) return;
      flushing = true;
      for (let call; (call = calls.shift());) callHost(call);
      flushing = false;
    },
  };
}

export interface EventBatch<Event> {
  add(event: Event): void;
  /** Runs some work. The outermost run ends with `lastWork`, and then tells the listeners of all that was added. */
  readonly during: (work: () => void) => void;
  readonly subscribe: (listener: (events: Event[]) => void) => () => void;
}

/** Gathers the events of one input, so that a run of many cells is one sound and one announcement. */
export function createEventBatch<Event>(lastWork: () => void): EventBatch<Event> {
  const listeners = createListeners<[Event[]]>();
  const events: Event[] = [];
  let depth = 0;
  return {
    add: (event) => void events.push(event),
    during(work) {
      depth++;
      try {
        work();
        if (depth === 1) lastWork();
      } finally {
        if (!--depth) listeners.call(events.splice(0));
      }
    },
    subscribe: listeners.add,
  };
}

/** It holds the session that ended, since a callback may have begun the next by the time it is heard. */
export interface Ended<G extends GameTypes> {
  type: 'ended';
  session: Session<G>;
}

export type StoreEvent<G extends GameTypes> = G['event'] | { type: 'began' } | Ended<G>;

/** One instance of a game, from the time its board options are set until they change. */
export interface Store<G extends GameTypes> {
  readonly definition: Definition<G>;
  readonly ticker: Ticker;
  /** How the hook asks its view for the focus. */
  readonly focusRequests: Listeners<[]>;
  /** The options that decide the board, without the player's choices. */
  readonly givenSetup: G['setup'];
  readonly get: () => Session<G>;
  /** The host's options, as of the latest render that had this store. */
  options(): G['options'];
  setOptions(options: G['options']): void;
  readonly subscribe: (listener: () => void) => () => void;
  /** Tells of all that one input or tick caused, once the host has heard of it. There may be no event. */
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
  /** Calls the host, in its turn among the game's own callbacks. */
  tell(callback: () => void): void;
  /** Changes the bookkeeping, with no event and no callback. */
  change(change: SessionChange<G>): void;
  readonly elapsedMs: () => number;
  /** Lets the clock and the ticks run, and returns the way to stop them. */
  attach(): () => void;
}

export function openingOf<G extends GameTypes>(
  definition: Definition<G>,
  givenSetup: G['setup'],
  choices: G['setup'],
  boardSeed: string,
  source: Opening<G>['source'],
): Opening<G> {
  const setup = { ...givenSetup, ...choices };
  return {
    choices,
    setup,
    boardSeed,
    source,
    state: definition.begin(setup, boardSeed, source === 'player'),
  };
}

/** Making a store has no effect outside it, so that it can happen in a render. */
export function createStore<G extends GameTypes>(
  definition: Definition<G>,
  givenSetup: G['setup'],
  options: G['options'],
  first: Opening<G>,
): Store<G> {
  const listeners = createListeners();
  const callbacks = createCallbackQueue();
  const events = createEventBatch<StoreEvent<G>>(callbacks.flush);
  const clock = createClock(first.elapsedMs ?? 0, () => events.during(ringAlarms));
  let session = firstSession(definition, options, first);
  let attached = false;

  const isLive = (): boolean =>
    attached && !session.isCovered && !session.isOffScreen && isRunning(session.status);
  const ticker = createTicker(
    () => (isLive() ? definition.tickMs(session.state) / session.speed : 0),
    () => events.during(() => play({ type: 'tick' }, true)),
  );
  function syncTime(): void {
    clock.run(
      isLive() && !session.awaitingInput && !definition.clockWaits?.(session.state),
      definition.alarmOf?.(session.state)?.atMs,
    );
    ticker.sync();
  }

  function change(made: SessionChange<G>): void {
    const before = session;
    session = nextSession(definition, session, made);
    if (made.type === 'opened') {
      clock.set(made.opening.elapsedMs ?? 0);
      ticker.reset();
    } else if (made.type === 'stepped' && session.result !== before.result) {
      clock.set(made.elapsedMs);
    }
    syncTime();
    if (session !== before) listeners.call();
  }

  /** Returns the rest of the action, if it has more steps. */
  function step(action: G['action'], byTime?: boolean, atMs?: number): G['action'] | undefined {
    const before = session;
    const emitted: G['event'][] = [];
    const state = definition.step(before.state, action, (event) => emitted.push(event), options);
    const elapsedMs = atMs ?? clock.read();
    change({
      type: 'stepped',
      state,
      byTime: !!byTime,
      eventful: emitted.length > 0,
      elapsedMs,
    });

    const { seed, result } = session;
    if (before.state.status === 'ready' && !['ready', 'lost'].includes(state.status))
      callbacks.add(() => options.onStart?.({ seed } as never));
    for (const event of emitted) {
      events.add(event);
      callbacks.add(() => {
        const reply = definition.report(event, options, elapsedMs);
        if (reply) apply(reply);
      });
    }
    if (result && !before.result) {
      events.add({ type: 'ended', session });
      callbacks.add(() => options[state.status === 'won' ? 'onWin' : 'onLose']?.(result as never));
    }
    callbacks.flush();
    return definition.restOf?.(action, before.state, state);
  }

  /** A hidden tab's timers come late, so every input looks at the clock first. */
  function ringAlarms(): void {
    for (
      let alarm;
      !session.result &&
      (alarm = definition.alarmOf?.(session.state)) &&
      alarm.atMs <= clock.read();
    )
      step(alarm.action, true, alarm.atMs);
    // A timer may also come a moment early.
    syncTime();
  }
  function play(action: G['action'] | undefined, byTime?: boolean): void {
    ringAlarms();
    while (action && isOpenToInput(session.status)) action = step(action, byTime);
  }
  const apply = (action: G['action']): void => events.during(() => step(action));

  const open = (opening: Opening<G>, callback?: 'onNewGame' | 'onRestart'): void =>
    events.during(() => {
      change({
        type: 'opened',
        opening,
        reportsSeed: callback === 'onNewGame' && !!options.onNewGame,
      });
      events.add({ type: 'began' });
      const { seed } = session;
      if (callback) callbacks.add(() => options[callback]?.({ seed } as never));
      callbacks.flush();
    });

  return {
    definition,
    ticker,
    focusRequests: createListeners(),
    givenSetup,
    get: () => session,
    options: () => options,
    setOptions: (latest) => void (options = latest),
    subscribe: listeners.add,
    onEvents: events.subscribe,
    dispatch: (action) => events.during(() => play(action)),
    apply,
    batch: events.during,
    begin(more, seed, isNewGame) {
      const choices = { ...session.choices, ...(isNewGame && definition.newGameResets), ...more };
      open(
        openingOf(definition, givenSetup, choices, seed, 'player'),
        isNewGame ? 'onNewGame' : undefined,
      );
    },
    restart() {
      const { choices, setup, boardSeed, state } = session;
      const source = session.source === 'save' ? 'player' : session.source;
      open({ choices, setup, boardSeed, source, state: definition.restart(state) }, 'onRestart');
    },
    change: (made) => events.during(() => change(made)),
    tell: (callback) => events.during(() => callbacks.add(callback)),
    elapsedMs: clock.read,
    attach() {
      attached = true;
      syncTime();
      return () => {
        attached = false;
        syncTime();
      };
    },
  };
}
