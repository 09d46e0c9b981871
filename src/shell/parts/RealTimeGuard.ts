'use client';
import { useEffect, useRef } from 'react';
import { focusNear } from '../input/focusNear.js';
import { useLatest } from '../state/effects.js';
import { pauseOnCleanUp } from '../state/pausing.js';
import { insideOf } from '../state/useGame.js';
import { useRoot } from './context.js';

/** Keeps a real-time game from running where the player cannot steer it. */
export function RealTimeGuard(): null {
  const { screen, status, focus } = useRoot('RealTimeGuard');
  const { store } = insideOf(screen.game);
  const needsFocus = screen.view.controls.keyboard === true;
  const before = useRef(status);
  const latest = useLatest(focus);
  useEffect(() => {
    const { rootRef, isEngaged, focusBoard } = latest();
    const focused = focusNear(rootRef.current!);
    const resumed = before.current === 'paused' && status === 'playing';
    before.current = status;
    // Resumed by a button of the host's, which may have gone with the pause.
    const isLeftOutside = focused?.matches('body') || (focused?.matches('button') && !isEngaged());
    if (resumed && needsFocus && isLeftOutside) focusBoard();
  }, [status, needsFocus, latest]);
  // The view may go, and the hook stay.
  useEffect(() => pauseOnCleanUp(store), [store]);
  return null;
}
