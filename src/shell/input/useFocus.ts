'use client';
import { useEffect, useId, useRef, type RefObject } from 'react';
import { useLatest } from '../hooks.js';
import { listen } from '../listeners.js';
import { focusNear } from './focusNear.js';
import { CONTROL, isHostsOwn } from './keyOwners.js';

/** For an element that plays the game. Pressing it leaves the keys with the board. */
export interface ControlProps {
  [CONTROL]: string;
  onPointerDownCapture(): void;
  onMouseDown(event: { preventDefault(): void }): void;
}

export interface Focus {
  readonly id: string;
  readonly rootRef: RefObject<HTMLDivElement | null>;
  readonly boardRef: RefObject<HTMLDivElement | null>;
  readonly panelRef: RefObject<HTMLDivElement | null>;
  readonly controlProps: ControlProps;
  onBlur(event: { relatedTarget: Element | null }): void;
  focusBoard(): void;
  /** A key that was pressed with the focus on this element would reach the game. */
  reachesGame(element: Element | null): boolean;
  isHosts(element: Element): boolean;
  isEngaged(): boolean;
  /** Notes an input that came without focus, as global keys do. */
  engage(): void;
}

/** Keeps the keys working whatever part of a game is pressed, and tells when the player has left it. */
export function useFocus(onLeave: () => void): Focus {
  const id = useId();
  const rootRef = useRef<HTMLDivElement>(null);
  const boardRef = useRef<HTMLDivElement>(null);
  const panelRef = useRef<HTMLDivElement>(null);
  const engaged = useRef(false);

  const isHosts = (element: Element): boolean => isHostsOwn(element, rootRef.current!, id);
  const reachesGame = (element: Element | null): boolean =>
    !!element &&
    (element === boardRef.current || (!!rootRef.current?.contains(element) && !isHosts(element)));
  const focused = (): Element | null => rootRef.current && focusNear(rootRef.current);
  const focusBoard = (): void => boardRef.current?.focus({ preventScroll: true });
  function onPress(): void {
    if (!panelRef.current?.contains(focused())) focusBoard();
  }

  const latestLeave = useLatest(onLeave);
  useEffect(() => {
    const page = rootRef.current!.ownerDocument.defaultView;
    if (page) return listen(page, ['blur'], () => latestLeave()());
  }, [latestLeave]);

  return {
    id,
    rootRef,
    boardRef,
    panelRef,
    reachesGame,
    focusBoard,
    isHosts,
    engage: () => void (engaged.current = true),
    isEngaged: () =>
      reachesGame(focused()) ||
      (engaged.current && !!rootRef.current?.ownerDocument.activeElement?.matches('body')),
    controlProps: {
      [CONTROL]: id,
      onPointerDownCapture: onPress,
      // Safari gives a pressed button no focus, and would take it from the game; others would move it off the board.
      onMouseDown(event) {
        event.preventDefault();
        onPress();
      },
    },
    onBlur({ relatedTarget }) {
      if (reachesGame(relatedTarget)) return;
      engaged.current = false;
      onLeave();
    },
  };
}
