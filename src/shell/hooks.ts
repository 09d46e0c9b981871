'use client';
import {
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';

/** React 18 warns of `useLayoutEffect` on a server, where no effect runs anyway. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const boxOf = <T>(value: T): [read: () => T, write: (next: T) => void] => [
  () => value,
  (next) => void (value = next),
];

/** A stable way to read the value from the latest committed render. */
export function useLatest<T>(value: T): () => T {
  const [[read, write]] = useState(() => boxOf(value));
  // The earliest kind of effect, so that every other effect sees the new value.
  useInsertionEffect(() => write(value));
  return read;
}

export const neverChanges = (): (() => void) => () => undefined;

/** True on a server, and in the render that hydrates its HTML. */
export const useHydrating = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );

/**
 * A value that is cheaper to work out from the last one than from nothing. `next` gets that of the
 * latest committed render and must leave it as it is, so that a render that is thrown away leaves no trace.
 */
export function useIncremental<T>(next: (last: T | undefined) => T): T {
  const [[read, write]] = useState(() => boxOf<T | undefined>(undefined));
  const value = next(read());
  useInsertionEffect(() => write(value));
  return value;
}

/** A switch that the player can throw. It goes back to the host's setting whenever that changes. */
export function useSwitch(setting: boolean): [on: boolean, toggle: () => void] {
  const [choice, setChoice] = useState({ setting, on: setting });
  if (choice.setting !== setting) setChoice({ setting, on: setting });
  return [choice.on, () => setChoice({ setting, on: !choice.on })];
}

/** State that is null again once the board is set up anew. */
export function useRoundState<T>(
  store: object,
  round: number,
): [T | null, (value: T | null) => void] {
  const [kept, keep] = useState<{ value: T | null; store: object; round: number }>();
  return [
    kept?.store === store && kept.round === round ? kept.value : null,
    (value) => keep({ value, store, round }),
  ];
}
