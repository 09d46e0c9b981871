'use client';
import { useEffect, useState, type RefObject } from 'react';
import { useLatest } from '../shell/hooks.js';
import { allOf, whileOffScreen } from '../shell/listeners.js';
import { createTicker } from '../shell/state/time.js';
import type { Replay } from './replay.js';

/** At high speeds a tick takes many steps, so that there are only a few ticks to a frame. */
const SHORTEST_TICK_MS = 4;

export interface Playback {
  readonly place: number;
  readonly playing: boolean;
  /** Goes to a step and stops there. */
  readonly seek: (place: number) => void;
  readonly toggle: () => void;
}

/** A place in a replay that runs on by itself while it is playing and on screen. */
export function usePlayback(
  replay: Replay,
  first: number,
  autoplay: boolean,
  stepsPerSecond: number,
  rootRef: RefObject<Element | null>,
): Playback {
  const { steps } = replay;
  const opening = { replay, first, autoplay, place: first, running: autoplay };
  const [kept, setState] = useState(opening);
  let state = kept;
  if (kept.replay !== replay || kept.first !== first) setState((state = opening));
  else if (kept.autoplay !== autoplay) setState((state = { ...kept, autoplay, running: autoplay }));
  const { place } = state;
  const playing = state.running && place < steps;

  const stride = Math.ceil((stepsPerSecond * SHORTEST_TICK_MS) / 1000);
  const latest = useLatest({ stride, tickMs: (1000 * stride) / stepsPerSecond });
  useEffect(() => {
    if (!playing) return;
    let running = true;
    const ticker = createTicker(
      () => (running ? latest().tickMs : 0),
      () =>
        setState((now) => ({
          ...now,
          place: Math.min(now.replay.steps, now.place + latest().stride),
        })),
    );
    function run(on: boolean): void {
      running = on;
      ticker.sync();
    }
    function wait(): () => void {
      run(false);
      return () => run(true);
    }
    run(true);
    return allOf(whileOffScreen(rootRef.current!, wait), () => run(false));
  }, [playing, latest, rootRef]);

  return {
    place,
    playing,
    seek: (to) => setState({ ...state, place: Math.max(0, Math.min(steps, to)), running: false }),
    toggle: () =>
      setState({
        ...state,
        place: place < steps ? place : first < steps ? first : 0,
        running: !playing,
      }),
  };
}
