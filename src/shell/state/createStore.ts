import type { Bests } from '../storage/bests.js';
import { keyOf } from '../storage/boardKey.js';
import { createSaver } from '../storage/savedGames.js';
import { callHost } from './callHost.js';
import { createClock } from './clock.js';
import type { Definition, GameTypes } from './definition.js';
import { freshSeed } from './freshSeed.js';
import { isOver, isRunning } from './status.js';
import type { Snapshot, Store, StoreEvent } from './store.js';
import { createTicker } from './ticker.js';

/** The board that a server draws, and a browser hydrates, when there is no seed. */
const SERVER_SEED = 'server';

/** Making a store has no effect outside it, so that it can happen in a render. */
export function createStore<G extends GameTypes>(
  definition: Definition<G>,
  givenSetup: G['setup'],
  firstOptions: G['options'],
  latestOptions: () => G['options'],
  bests: Bests,
  hydrating: boolean,
): Store<G> {
  const { progress } = definition;
  const listeners = new Set<() => void>();
  const eventListeners = new Set<(events: StoreEvent<G>[]) => void>();
  const originOf = ({ seed }: G['options']): string | null => (seed == null ? null : String(seed));
  const origin = originOf(firstOptions);
  const clock = createClock();
  const calls: (() => void)[] = [];
  const events: StoreEvent<G>[] = [];

  let choices: G['setup'] = {};
  let setup = givenSetup;
  let seed = origin ?? (hydrating ? SERVER_SEED : freshSeed());
  let state = definition.begin(setup, seed);
  let result: G['result'] | null = null;
  let isRecord = false;
  let paused = false;
  /** A resumed game's clock waits for the player to come back. */
  let resting = false;
  let round = 0;
  let attached = false;
  let restored = false;
  let depth = 0;
  let snapshot: Snapshot<G>;

  const options = (): G['options'] => (restored ? latestOptions() : firstOptions);
  const reportedSeed = (): string | null =>
    definition.fixedIsSeedless && definition.isFixed?.(setup) ? null : seed;
  const ticker = createTicker(
    () => (attached && isRunning(snapshot.status) ? definition.tickMs(state, options()) : 0),
    () => apply({ type: 'tick' }),
  );
  const saver =
    progress && firstOptions.storageKey
      ? createSaver(definition.name, firstOptions.storageKey, keyOf(givenSetup), origin, () => ({
          seed,
          choices,
          elapsedMs: clock.read(),
          progress: progress.save(state),
        }))
      : null;

  function publish(): void {
    const held = !!options().paused;
    const over = isOver(state.status);
    const status = (held || paused) && !over ? 'paused' : state.status;
    const best = bests.get(definition.kindOf(state, options())) as G['best'] | null;
    clock.run(attached && isRunning(status) && !resting && !definition.clockWaits?.(state));
    result = over ? (result ?? definition.resultOf(state, reportedSeed(), clock.read())) : null;
    const next = {
      state,
      setup,
      seed: reportedSeed(),
      status,
      result,
      best,
      isRecord,
      held,
      round,
    } as const;
    const same =
      snapshot &&
      Object.entries(next).every(([name, value]) => value === snapshot[name as keyof typeof next]);
    if (!same) snapshot = next;
    ticker.sync();
    if (!same) listeners.forEach((listener) => listener());
  }

  /** Rules run at once, but the host hears of things in their order, even if its callbacks act. */
  function batch(work: () => void): void {
    depth++;
    try {
      work();
    } finally {
      if (!--depth && events.length) {
        const told = events.splice(0);
        eventListeners.forEach((listener) => listener(told));
      }
    }
  }

  let calling = false;
  function tell(): void {
    if (attached) saver?.changed();
    if (calling) return;
    calling = true;
    batch(() => {
      for (let call; (call = calls.shift());) callHost(call);
      calling = false;
    });
  }

  function apply(action: G['action']): void {
    const before = state;
    const emitted: G['event'][] = [];
    state = definition.step(state, action, (event) => emitted.push(event));
    if (state === before && !emitted.length) return;
    if (emitted.length) resting = false;
    publish();

    const elapsedMs = clock.read();
    const start = { seed: reportedSeed() } as never;
    if (before.status === 'ready' && state.status !== 'ready')
      calls.push(() => options().onStart?.(start));
    for (const event of emitted) {
      events.push(event);
      calls.push(() => {
        const reply = definition.report(event, options(), elapsedMs);
        if (reply) apply(reply);
      });
    }
    if (result && !isOver(before.status)) {
      const ending = result as never;
      const callback = state.status === 'won' ? 'onWin' : 'onLose';
      const entry = definition.entryOf(result);
      isRecord = !!entry && bests.add(definition.kindOf(state, options()), { ...entry });
      publish();
      events.push({ type: 'ended' });
      calls.push(() => options()[callback]?.(ending));
    }
    tell();
  }

  function reset(next: G['state'], elapsedMs = 0): void {
    state = next;
    result = null;
    isRecord = paused = false;
    resting = true;
    round++;
    clock.set(elapsedMs);
    ticker.reset();
    publish();
  }

  function setUp(
    nextChoices: G['setup'],
    nextSeed: string,
    next: G['state'],
    elapsedMs?: number,
  ): void {
    choices = nextChoices;
    setup = { ...givenSetup, ...choices };
    seed = nextSeed;
    reset(next, elapsedMs);
  }

  function restore(): void {
    bests.load();
    const save = saver?.read();
    try {
      if (save) {
        const fresh = definition.begin({ ...givenSetup, ...save.choices }, save.seed);
        return setUp(save.choices, save.seed, progress!.load(fresh, save.progress), save.elapsedMs);
      }
    } catch {
      // A save that does not fit its board gives way to a fresh game.
    }
    if (hydrating && origin === null) {
      const drawn = freshSeed();
      setUp({}, drawn, definition.begin(setup, drawn));
    }
  }

  function setPaused(next: boolean): void {
    paused = next && !isOver(state.status);
    publish();
  }

  publish();
  return {
    definition,
    ticker,
    get: () => snapshot,
    options,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    onEvents(listener) {
      eventListeners.add(listener);
      return () => eventListeners.delete(listener);
    },
    dispatch(action) {
      if (snapshot.status !== 'paused' && !isOver(state.status)) apply(action);
    },
    apply,
    batch,
    begin(more, nextSeed, isNewGame) {
      const nextChoices = { ...choices, ...(isNewGame && definition.newGameResets), ...more };
      setUp(
        nextChoices,
        nextSeed,
        definition.begin({ ...givenSetup, ...nextChoices }, nextSeed, true),
      );
      events.push({ type: 'began' });
      if (isNewGame) calls.push(() => options().onNewGame?.({ seed: nextSeed }));
      tell();
    },
    restart() {
      reset(definition.restart(state));
      events.push({ type: 'began' });
      tell();
    },
    setPaused,
    update() {
      saver?.moveTo(originOf(options()));
      publish();
    },
    elapsedMs: clock.read,
    attach() {
      const leave = (): void => {
        if (isRunning(snapshot.status) && !resting) saver?.changed();
        saver?.flush();
      };
      const onVisibility = (): void => {
        if (!document.hidden) return;
        if (definition.realTime && state.status === 'playing') setPaused(true);
        leave();
      };
      attached = true;
      if (!restored) {
        restored = true;
        restore();
      }
      publish();
      document.addEventListener('visibilitychange', onVisibility);
      window.addEventListener('pagehide', leave);
      return () => {
        document.removeEventListener('visibilitychange', onVisibility);
        window.removeEventListener('pagehide', leave);
        leave();
        attached = false;
        clock.run(false);
        ticker.sync();
      };
    },
  };
}
