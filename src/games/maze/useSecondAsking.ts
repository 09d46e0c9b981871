'use client';
import { useState } from 'react';
import { useBeforePaint } from '../../shell/state/effects.js';
import type { Store } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import { askCanWin } from './hostRules.js';
import type { Step } from './rules/state.js';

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
