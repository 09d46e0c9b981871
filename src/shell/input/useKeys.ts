'use client';
import { useEffect, type RefObject } from 'react';
import type { Direction } from '../../core/types.js';
import { useLatest } from '../state/effects.js';
import { directionOfKey, isTaken } from './keys.js';
import type { Tool } from './tool.js';

const PANEL_SCROLL_PX = 40;

interface Keys {
  readonly mode: boolean | 'global';
  readonly diagonals: boolean;
  /** A move would be heard. If not, keys pressed outside the game are left to the page. */
  readonly live: boolean;
  readonly tools: readonly Tool[];
  steer(direction: Direction, event: KeyboardEvent): void;
  use(tool: Tool, event: KeyboardEvent): void;
}

/** Returns the root's key handler, and listens on its window too when the mode is 'global'. */
export function useKeys(
  rootRef: RefObject<HTMLElement | null>,
  keys: Keys,
): (event: KeyboardEvent) => void {
  function onKey(event: KeyboardEvent): void {
    const root = rootRef.current;
    if (!keys.mode || !root || isTaken(event, root)) return;
    const path = event.composedPath() as Element[];
    if (!path.includes(root) && (!keys.live || root.checkVisibility?.() === false)) return;

    const direction = directionOfKey(event, keys.diagonals);
    // Space presses a button and scrolls a page, so only the board takes it.
    const key = event.key === ' ' && !path[0].matches('.rmk-board') ? '' : event.key?.toLowerCase();
    const tool = key?.length === 1 && keys.tools.find(({ keys }) => keys?.includes(key));
    if (direction) {
      const scroll = direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
      const panel = path[0].closest?.('.rmk-panel');
      if (panel) panel.scrollTop += scroll * PANEL_SCROLL_PX;
      keys.steer(direction, event);
    } else if (tool) {
      if (!tool.disabled && (tool.repeats || !event.repeat)) keys.use(tool, event);
    } else {
      return;
    }
    event.preventDefault();
  }

  const latest = useLatest(onKey);
  const global = keys.mode === 'global';
  useEffect(() => {
    const page = global ? rootRef.current?.ownerDocument.defaultView : null;
    const listener = (event: KeyboardEvent): void => latest()(event);
    page?.addEventListener('keydown', listener);
    return () => page?.removeEventListener('keydown', listener);
  }, [global, latest, rootRef]);
  return onKey;
}
