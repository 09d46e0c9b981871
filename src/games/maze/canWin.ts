'use client';
import { useState } from 'react';
import { callHost } from '../../shell/state/callHost.js';
import { useBeforePaint } from '../../shell/state/effects.js';
import type { Store } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import type { Step } from './rules/state.js';
import type { UseMazeOptions } from './types.js';

/** The one place where `canWin` is asked. Whatever is not true refuses, and so does an error. */
export function askCanWin({ canWin }: UseMazeOptions): { type: 'answer'; wins: boolean } {
  let wins = !canWin;
  callHost(() => (wins ||= !!canWin!()));
  return { type: 'answer', wins };
}

/**
 * State that the host sets in `onMove` reaches `canWin` only with the next render, so a new
 * `canWin` that this render brings is asked too. The refusal is kept as React state, since that
 * is sure to be rendered together with the host's.
 */
export function useSecondAsking(store: Store<MazeTypes> | undefined): void {
  const [refusal, setRefusal] = useState<{ step: Step; canWin: unknown }>();
  useBeforePaint(
    () =>
      store?.onEvents((events) => {
        if (events.some(({ type }) => type === 'refused'))
          setRefusal({ step: store.get().state.step, canWin: store.options().canWin });
      }),
    [store],
  );
  useBeforePaint(() => {
    if (
      !store ||
      refusal?.step !== store.get().state.step ||
      refusal.canWin === store.options().canWin
    )
      return;
    const answer = askCanWin(store.options());
    if (answer.wins) store.apply(answer);
  }, [store, refusal]);
}
