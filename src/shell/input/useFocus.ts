'use client';
import { useEffect, useRef, type DOMAttributes, type RefObject } from 'react';
import { useBeforePaint, useLatest } from '../state/effects.js';
import { focusNear } from './focusNear.js';

export interface Focus {
  readonly rootRef: RefObject<HTMLDivElement | null>;
  readonly boardRef: RefObject<HTMLDivElement | null>;
  readonly rootHandlers: DOMAttributes<HTMLElement>;
  focusBoard(): void;
  isEngaged(): boolean;
  /** Notes an input that came without focus, as global keys do. */
  engage(): void;
}

/** Keeps the keys working whatever is pressed in a game, and tells when the player has left it. */
export function useFocus(autoFocus: boolean | undefined, onLeave: () => void): Focus {
  const rootRef = useRef<HTMLDivElement>(null);
  const boardRef = useRef<HTMLDivElement>(null);
  const engaged = useRef(false);
  const latest = useLatest({ autoFocus, onLeave });
  const focusBoard = (): void => boardRef.current?.focus({ preventScroll: true });
  const hasFocus = (): boolean =>
    !!boardRef.current?.closest('.rmk')!.contains(focusNear(boardRef.current));
  const keepsOwnFocus = (target: EventTarget): boolean =>
    !!(target as Element).closest('.rmk-panel');

  useBeforePaint(() => {
    const board = boardRef.current!;
    // The attribute tells a <dialog> that opens later, and marks this as done when Suspense shows the game again.
    if (!latest().autoFocus || board.hasAttribute('autofocus')) return;
    board.setAttribute('autofocus', '');
    board.focus({ preventScroll: true });
  }, [latest]);
  useEffect(() => {
    const page = rootRef.current!.ownerDocument.defaultView;
    const leave = (): void => latest().onLeave();
    page?.addEventListener('blur', leave);
    return () => page?.removeEventListener('blur', leave);
  }, [latest]);

  return {
    rootRef,
    boardRef,
    focusBoard,
    engage: () => void (engaged.current = true),
    isEngaged: () =>
      hasFocus() ||
      (engaged.current && !!boardRef.current?.ownerDocument.activeElement?.matches('body')),
    rootHandlers: {
      onPointerDownCapture(event) {
        if (!keepsOwnFocus(event.target) && !rootRef.current!.querySelector('.rmk-panel :focus'))
          focusBoard();
      },
      // Safari gives a pressed button no focus, and would take it from the game; others would move it off the board.
      onMouseDown(event) {
        const target = event.target as Element;
        if (target.matches('textarea')) return;
        event.preventDefault();
        if (!hasFocus()) focusBoard();
      },
      onBlur(event) {
        if (event.currentTarget.contains(event.relatedTarget)) return;
        engaged.current = false;
        onLeave();
      },
    },
  };
}
