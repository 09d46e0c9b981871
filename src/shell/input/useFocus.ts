'use client';
import { useEffect, useId, useRef, type RefObject } from 'react';
import { useBeforePaint, useLatest } from '../hooks.js';
import { listen } from '../listeners.js';
import { pauseForLeaving, pauseOnCleanUp } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import type { Store } from '../state/store.js';
import type { GameStatus } from '../state/types.js';
import { CONTROL, isHostsOwn } from './keyOwners.js';

/** The focused element as seen from `node`, which may be in a shadow root or another document. */
export const focusNear = (node: Node): HTMLElement | null =>
  (node.getRootNode() as Document).activeElement as HTMLElement | null;

/** The focused element wherever it is on the page of `node`: in its own tree, round it, or in another shadow root. */
function focusOnPageOf(node: Node): Element | null {
  const { host } = node.getRootNode() as Partial<ShadowRoot>;
  let focused: Element | null = focusNear(node) ?? (host ? focusOnPageOf(host) : null);
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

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

/** Keeps the keys working whatever part of a game is pressed, and pauses a real-time game that the player has left. */
export function useFocus<G extends GameTypes>(store: Store<G>): Focus {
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

  useBeforePaint(
    () => store.focusRequests.add(() => boardRef.current?.focus({ preventScroll: true })),
    [store],
  );
  useEffect(() => {
    const page = rootRef.current!.ownerDocument.defaultView;
    if (page) return listen(page, ['blur'], () => pauseForLeaving(store));
  }, [store]);
  // The view may go, and the hook stay.
  useEffect(() => pauseOnCleanUp(store), [store]);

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
      pauseForLeaving(store);
    },
  };
}

/** Gives the board the keys when a game is resumed by a button of the host's, which may have gone with the pause. */
export function useFocusOnResume(focus: Focus, status: GameStatus, needsFocus: boolean): void {
  const before = useRef(status);
  const latest = useLatest(focus);
  useEffect(() => {
    const resumed = before.current === 'paused' && status === 'playing';
    before.current = status;
    if (!resumed || !needsFocus) return;
    const { rootRef, isEngaged, focusBoard } = latest();
    const focused = focusOnPageOf(rootRef.current!);
    if (focused?.matches('body') || (focused?.matches('button') && !isEngaged())) focusBoard();
  }, [status, needsFocus, latest]);
}
