'use client';
import { useEffect, useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { useLatest } from '../hooks.js';
import type { PlaybackLabels } from '../labels.js';
import { allOf, whileOffScreen } from '../listeners.js';
import { createTicker } from '../state/time.js';
import { ToolButton } from './GameToolbar.js';
import { ICONS } from './icons.js';

/** At high speeds a tick takes many steps, so that there are only a few ticks to a frame. */
const SHORTEST_TICK_MS = 4;
const BACK = 'M7 6v12M18 6v12l-8-6z';
const FORWARD = 'M17 6v12M6 6v12l8-6z';

export interface Playback {
  readonly place: number;
  readonly playing: boolean;
  /** Goes to a step and stops there. */
  readonly seek: (place: number) => void;
  readonly toggle: () => void;
}

/** A place in a replay that runs on by itself while it is playing and on screen. */
export function usePlayback(
  replay: { readonly steps: number },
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

interface PlaybackControlsProps {
  readonly playback: Playback;
  readonly steps: number;
  /** The place in words. */
  readonly placeText: string;
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  readonly labels: PlaybackLabels;
  /** Further buttons. */
  readonly children?: ReactNode;
}

/** A timeline over a row of buttons. */
export function PlaybackControls({
  playback: { place, playing, seek, toggle },
  steps,
  placeText,
  speeds,
  speed,
  setSpeed,
  labels,
  children,
}: PlaybackControlsProps): ReactElement {
  return (
    <>
      <input
        className="rmk-timeline"
        type="range"
        dir="ltr"
        aria-label={labels.timeline}
        aria-valuetext={placeText}
        max={steps}
        value={place}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <div className="rmk-slots rmk-playback" data-part="toolbar" dir="ltr">
        <ToolButton
          tool={{
            label: labels.stepBack,
            icon: BACK,
            disabled: !place,
            run: () => seek(place - 1),
          }}
        />
        <ToolButton
          tool={{
            label: playing ? labels.pause : labels.play,
            icon: playing ? ICONS.pause : ICONS.resume,
            run: toggle,
          }}
        />
        <ToolButton
          tool={{
            label: labels.stepForward,
            icon: FORWARD,
            disabled: place === steps,
            run: () => seek(place + 1),
          }}
        />
        {children}
        <div className="rmk-button rmk-slot rmk-speed">
          <b aria-hidden>{labels.times(speed)}</b>
          <span className="rmk-word" aria-hidden>
            {labels.speed}
          </span>
          <select
            aria-label={labels.speed}
            value={speed}
            onChange={(event) => setSpeed(+event.target.value)}
          >
            {speeds.map((factor) => (
              <option key={factor} value={factor}>
                {labels.times(factor)}
              </option>
            ))}
          </select>
        </div>
      </div>
    </>
  );
}
