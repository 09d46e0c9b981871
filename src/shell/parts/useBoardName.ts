'use client';
import { useRef, useState } from 'react';
import { focusNear } from '../input/focusNear.js';
import { useBeforePaint } from '../state/effects.js';
import { listen } from '../state/listeners.js';
import type { Root } from './context.js';

/**
 * Keeps the situation in the board's name. NVDA speaks each change of the focused element's name,
 * on top of the live region, so with focus it changes only when the player asks. Returns the name
 * to render; later ones are set from script, so that a move of focus causes no render.
 */
export function useBoardName(
  { focus: { boardRef }, situation, looks }: Root,
  prefix: string,
): string {
  const [first] = useState(prefix + situation);
  const told = useRef({ situation, looks });
  useBeforePaint(() => {
    const board = boardRef.current!;
    function update(isStill: boolean): void {
      if (!isStill) told.current = { situation, looks };
      const name = prefix + told.current.situation;
      if (board.getAttribute('aria-label') !== name) board.setAttribute('aria-label', name);
    }
    update(focusNear(board) === board && told.current.looks === looks);
    return listen(board, ['blur'], () => update(false));
  }, [boardRef, prefix, situation, looks]);
  return first;
}
