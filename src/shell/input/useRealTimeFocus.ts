'use client';
import { useEffect, useRef } from 'react';
import type { GameTypes } from '../state/definition.js';
import { useLatest } from '../state/effects.js';
import { pauseOnCleanUp } from '../state/pausing.js';
import type { Store } from '../state/store.js';
import type { GameStatus } from '../state/types.js';
import { focusNear } from './focusNear.js';
import type { Focus } from './useFocus.js';

/** Keeps a real-time game from running where the player cannot steer it. */
export function useRealTimeFocus<G extends GameTypes>(
  store: Store<G>,
  status: GameStatus,
  focus: Focus,
  needsFocus: boolean,
): void {
  const before = useRef(status);
  const latest = useLatest(focus);
  useEffect(() => {
    const { rootRef, isEngaged, focusBoard } = latest();
    const focused = focusNear(rootRef.current!);
    const resumed = before.current === 'paused' && status === 'playing';
    before.current = status;
    // Resumed by a button of the host's, which may have gone with the pause.
    const isLeftOutside = focused?.matches('body') || (focused?.matches('button') && !isEngaged());
    if (resumed && needsFocus && store.definition.realTime && isLeftOutside) focusBoard();
  }, [store, status, needsFocus, latest]);
  // The view may go, and the hook stay.
  useEffect(() => pauseOnCleanUp(store), [store]);
}
