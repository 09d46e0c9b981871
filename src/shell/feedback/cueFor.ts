import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Ended, StoreEvent } from '../state/store.js';
import type { Cue, CueOf } from './useFeedback.js';

export interface Narration<G extends GameTypes> {
  /** Where the player stands. */
  readonly situation: (session: Session<G>) => string;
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
