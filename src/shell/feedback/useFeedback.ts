'use client';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { useBeforePaint, useLatest, useSwitch } from '../hooks.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Ended, Store, StoreEvent } from '../state/store.js';
import { createSpeaker, type Note } from './sound.js';

/** Longer than the gap between key repeats, so that it tells when a key was let go. */
const RELEASE_MS = 300;

/** What to say and play for the events of one input or tick. */
export interface Cue {
  readonly say?: string | false;
  /** Said instead while a key is held; the rest follows on release. */
  readonly brief?: string | false;
  readonly notes?: readonly Note[] | false;
}

export type CueOf<G extends GameTypes> = (events: StoreEvent<G>[], session: Session<G>) => Cue;

export interface Feedback {
  readonly soundOn: boolean;
  toggleSound(): void;
  /** Lets sound start. Call it on a gesture. */
  wake(): void;
  wakeByKey(): void;
  say(text: string): void;
  /** Runs an input, which gets one sound and one announcement. `repeats` tells of a held key or button. */
  asOneInput(repeats: boolean, play: () => void): void;
}

/** Turns a game's events into announcements and sound. */
export function useFeedback<G extends GameTypes>(
  store: Store<G>,
  cueOf: CueOf<G>,
  startsOn: boolean,
  liveRef: RefObject<HTMLDivElement | null>,
): Feedback {
  /** The events of the input that is under way. */
  const gathered = useRef<StoreEvent<G>[]>(undefined);
  const release = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [speaker] = useState(createSpeaker);
  const [soundOn, switchSound] = useSwitch(startsOn);

  function say(text: string): void {
    clearTimeout(release.current);
    const region = liveRef.current;
    // A live region stays silent unless its text differs.
    if (region) region.textContent = region.textContent === text ? `${text}\u00A0` : text;
  }

  function respond(events: StoreEvent<G>[], repeats: boolean): void {
    if (!events.length) return;
    const { say: text, brief, notes } = cueOf(events, store.get());
    if (notes && soundOn) speaker.play(notes);
    if (!text) return;
    if (!repeats || !brief) return say(text);
    clearTimeout(release.current);
    if (liveRef.current?.textContent !== brief) say(brief);
    release.current = setTimeout(() => say(text), RELEASE_MS);
  }

  const latestRespond = useLatest(respond);
  useBeforePaint(
    () =>
      store.onEvents((events) => {
        if (gathered.current) gathered.current = gathered.current.concat(events);
        else latestRespond()(events, false);
      }),
    [store, latestRespond],
  );
  useEffect(
    () => () => {
      clearTimeout(release.current);
      speaker.close();
    },
    [speaker],
  );

  return {
    soundOn,
    say,
    toggleSound() {
      if (soundOn) speaker.close();
      else speaker.wake();
      switchSound();
    },
    wake: () => void (soundOn && speaker.wake()),
    wakeByKey: () => void (soundOn && speaker.wakeAfterFrame()),
    asOneInput(repeats, play) {
      gathered.current = [];
      try {
        play();
      } finally {
        const events = gathered.current ?? [];
        gathered.current = undefined;
        latestRespond()(events, repeats);
      }
    },
  };
}

export interface Narration<G extends GameTypes> {
  /** Where the player stands. */
  readonly situation: (session: Session<G>) => string;
  /** What the shortcut for looking round adds to that. */
  readonly outlook: () => string;
  readonly cueOf: CueOf<G>;
}

/** A game's own cue, but for its beginning and its end. The end is told even if a callback has begun the next game. */
export function cueFor<G extends GameTypes>(
  { situation, cueOf }: Narration<G>,
  resultText: (ended: Session<G>) => string,
  events: StoreEvent<G>[],
  now: Session<G>,
): Cue {
  const end = events.findIndex(({ type }) => type === 'ended');
  const began = events.at(-1)!.type === 'began' && situation(now);
  if (end < 0) return began ? { say: began } : cueOf(events, now);
  const ended = (events[end] as Ended<G>).session;
  return {
    notes: cueOf(events.slice(0, end + 1), ended).notes,
    say: resultText(ended) + (began ? `\n${began}` : ''),
  };
}
