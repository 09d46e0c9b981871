'use client';
import { useEffect } from 'react';
import type { Direction } from '../../core/types.js';
import { useLatest } from '../state/effects.js';
import { listen } from '../state/listeners.js';
import { isLeftOver, targetOf } from './keyOwners.js';
import { directionOfKey, shortcutOfKey, type KeyScheme } from './keys.js';
import type { Tool } from './tool.js';
import type { Focus } from './useFocus.js';

interface Keys extends KeyScheme {
  readonly mode: boolean | 'global';
  /** A move would be heard. If not, keys pressed outside the game are left to the page. */
  readonly live: boolean;
  readonly tools: readonly Tool[];
  steer(direction: Direction, event: KeyboardEvent): void;
  use(tool: Tool, event: KeyboardEvent): void;
}

/** Returns the root's key handler, and listens on its window too when the mode is 'global'. */
export function useKeys(focus: Focus, keys: Keys): (event: KeyboardEvent) => void {
  function play(event: KeyboardEvent): void {
    const { defaultPrevented, isComposing, ctrlKey, metaKey, altKey } = event;
    if (!keys.mode || defaultPrevented || isComposing || ctrlKey || metaKey || altKey) return;
    const direction = directionOfKey(event, keys);
    const shortcut = shortcutOfKey(event);
    // Space presses a button and scrolls a page, so only the board takes it.
    const isShortcut =
      shortcut === ' ' ? targetOf(event) === focus.boardRef.current : shortcut.length === 1;
    const tool = isShortcut && keys.tools.find((each) => each.keys?.includes(shortcut));
    if (direction) keys.steer(direction, event);
    else if (!tool) return;
    else if (!tool.disabled && (tool.repeats || !event.repeat)) keys.use(tool, event);
    event.preventDefault();
  }

  const onPageKey = useLatest((event: KeyboardEvent) => {
    const root = focus.rootRef.current;
    if (
      root &&
      keys.live &&
      root.checkVisibility?.() !== false &&
      isLeftOver(event, root, keys.keys !== 'both')
    )
      play(event);
  });
  const { rootRef } = focus;
  const global = keys.mode === 'global';
  useEffect(() => {
    const page = global && rootRef.current?.ownerDocument.defaultView;
    if (page) return listen(page, ['keydown'], (event) => onPageKey()(event as KeyboardEvent));
  }, [global, onPageKey, rootRef]);

  return (event) => void (focus.isHosts(targetOf(event)) || play(event));
}
