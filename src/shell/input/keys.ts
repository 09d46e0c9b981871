'use client';
import { useEffect, useState } from 'react';
import { isDiagonal } from '../../core/direction.js';
import type { Direction, Turn } from '../../core/types.js';
import { useLatest } from '../hooks.js';
import { listen } from '../listeners.js';
import type { FullControls, Tool } from './controls.js';
import { isLeftOver, targetOf } from './keyOwners.js';
import { focusNear, type Focus } from './useFocus.js';

/** By place on the keyboard, so that they hold on AZERTY and Cyrillic, and with Caps Lock. */
const BY_CODE: Partial<Record<string, Direction>> = {
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  KeyE: 'up-right',
  KeyC: 'down-right',
  KeyZ: 'down-left',
  KeyQ: 'up-left',
};

/** The diagonals are the corners of the number pad, with Num Lock off. */
const BY_KEY: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  PageUp: 'up-right',
  PageDown: 'down-right',
  End: 'down-left',
  Home: 'up-left',
};

export interface KeyScheme {
  readonly keys: FullControls['keys'];
  readonly diagonals: boolean;
}

export const keySchemeOf = (
  { keys }: FullControls,
  directions: readonly Direction[],
): KeyScheme => ({ keys, diagonals: directions.some(isDiagonal) });

export function directionOfKey(
  { key, code }: { key: string; code: string },
  { keys, diagonals }: KeyScheme,
): Direction | undefined {
  const direction = (keys !== 'wasd' && BY_KEY[key]) || (keys !== 'arrows' && BY_CODE[code]);
  return direction && (diagonals || !isDiagonal(direction)) ? direction : undefined;
}

/** What a key means as a shortcut: what it types, or in another script the Latin letter in its place. */
export function shortcutOfKey({ key = '', code }: KeyboardEvent): string {
  const byPlace = /^[^\p{sc=Latin}\P{Alpha}]/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return (byPlace || key).toLowerCase();
}

interface WithLayoutMap {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
}

export interface KeyboardLayout {
  /** The letters that steer on this keyboard, and so cannot be shortcuts: on Colemak, R lies where S does. */
  readonly steering: readonly string[];
  note(key: { code: string; key: string }): void;
}

/** Learns the player's layout from the keys pressed, and, when `ask` is on, from Chromium, which alone tells. */
export function useKeyboardLayout(scheme: KeyScheme, ask: boolean): KeyboardLayout {
  const [typed, setTyped] = useState<Record<string, string>>({});
  useEffect(() => {
    if (!ask) return;
    (navigator as WithLayoutMap).keyboard?.getLayoutMap?.().then(
      (layout) => setTyped((known) => ({ ...Object.fromEntries(layout), ...known })),
      // A frame from another origin may not ask.
      () => undefined,
    );
  }, [ask]);
  return {
    steering: Object.keys(typed)
      .filter((code) => directionOfKey({ code, key: '' }, scheme))
      .map((code) => typed[code]),
    note({ code, key }) {
      if (/^Key/.test(code) && typed[code] !== key.toLowerCase())
        setTyped((known) => ({ ...known, [code]: key.toLowerCase() }));
    },
  };
}

interface Keys extends KeyScheme {
  readonly mode: boolean | 'global';
  /** A move would be heard. If not, keys pressed outside the game are left to the page. */
  readonly live: boolean;
  readonly tools: readonly Tool[];
  /** The full stop lets a turn pass. */
  readonly waits: boolean;
  steer(turn: Turn, event: KeyboardEvent): void;
  use(tool: Tool, event: KeyboardEvent): void;
}

/** Returns the root's key handler, and listens on its window too when the mode is 'global'. */
export function useKeys(focus: Focus, keys: Keys): (event: KeyboardEvent) => void {
  function play(event: KeyboardEvent): void {
    const { defaultPrevented, isComposing, ctrlKey, metaKey, altKey } = event;
    if (!keys.mode || defaultPrevented || isComposing || ctrlKey || metaKey || altKey) return;
    const shortcut = shortcutOfKey(event);
    const turn = directionOfKey(event, keys) ?? (keys.waits && shortcut === '.' && 'wait');
    // Space presses a button and scrolls a page, so only the board takes it.
    const isShortcut =
      shortcut === ' ' ? targetOf(event) === focus.boardRef.current : shortcut.length === 1;
    const tool = isShortcut && keys.tools.find((each) => each.keys?.includes(shortcut));
    if (turn) keys.steer(turn, event);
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

/**
 * While there is an `onEscape`, Escape pressed in a game calls it and does nothing else. It is heard
 * on the window, since a host's dialog may listen on the document as the event is captured.
 */
export function useEscape({ rootRef }: Focus, onEscape: (() => void) | false): void {
  const latest = useLatest(onEscape);
  const listens = !!onEscape;
  useEffect(() => {
    const root = rootRef.current;
    const page = listens && root?.ownerDocument.defaultView;
    if (!page) return;
    function onKey(event: KeyboardEvent): void {
      // A closed shadow root keeps its insides off the event's path.
      const isInGame = event.composedPath().includes(root!) || root!.contains(focusNear(root!));
      const escape = latest();
      if (event.key !== 'Escape' || event.defaultPrevented || !isInGame || !escape) return;
      event.preventDefault();
      event.stopPropagation();
      escape();
    }
    return listen(page, ['keydown'], (event) => onKey(event as KeyboardEvent), true);
  }, [listens, latest, rootRef]);
}
