'use client';
import type { GameTypes } from '../state/definition.js';
import { useBeforePaint } from '../state/effects.js';
import { pauseForLeaving } from '../state/pausing.js';
import type { Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import { useRoundState } from '../state/useRoundState.js';
import type { AskedPanel } from './screen.js';

export interface Panels {
  readonly asked: AskedPanel | null;
  readonly ask: (what: AskedPanel | null) => void;
  /** The result panel has stepped aside, to show the board. */
  readonly reviewing: boolean;
  readonly review: (on: boolean) => void;
}

/** What the player has asked to see. It lasts for the round, and time stands still under a panel. */
export function usePanels<G extends GameTypes>(store: Store<G>, { round }: Session<G>): Panels {
  const [asked, setAsked] = useRoundState<AskedPanel>(store, round);
  const [reviewing, review] = useRoundState<boolean>(store, round);
  const isCovered = !!asked;
  useBeforePaint(() => {
    if (!isCovered) return;
    store.change({ type: 'covered', isCovered });
    return () => store.change({ type: 'covered', isCovered: false });
  }, [store, isCovered]);
  return {
    asked,
    ask(what) {
      pauseForLeaving(store);
      setAsked(what);
    },
    reviewing: !!reviewing,
    review,
  };
}
