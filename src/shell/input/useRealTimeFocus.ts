'use client';
import { useEffect, useRef, type RefObject } from 'react';
import type { GameTypes } from '../state/definition.js';
import { pauseForLeaving, type Store } from '../state/store.js';
import type { GameStatus } from '../state/types.js';
import { focusNear } from './focusNear.js';

/** Keeps a real-time game from running where the player cannot steer it. */
export function useRealTimeFocus<G extends GameTypes>(
  store: Store<G>,
  status: GameStatus,
  boardRef: RefObject<HTMLElement | null>,
  needsFocus: boolean,
): void {
  const before = useRef(status);
  useEffect(() => {
    const board = boardRef.current!;
    const focused = focusNear(board);
    const resumed = before.current === 'paused' && status === 'playing';
    before.current = status;
    // Resumed by a button of the host's.
    if (
      resumed &&
      needsFocus &&
      store.definition.realTime &&
      focused?.matches('body, button:not(.rmk *)')
    ) {
      board.focus({ preventScroll: true });
    }
    return () => {
      // The view has gone, and the hook may have stayed.
      if (!board.isConnected) pauseForLeaving(store);
    };
  }, [store, status, boardRef, needsFocus]);
}
