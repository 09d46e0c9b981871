'use client';
import { useEffect, useState } from 'react';
import { directionOfKey, type KeyScheme } from './keys.js';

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
