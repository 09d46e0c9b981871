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

/** A stable way to read the value from the latest committed render. */
export function useLatest<T>(value: T): () => T {
  const [[read, write]] = useState(() => {
    let latest = value;
    return [() => latest, (next: T) => void (latest = next)] as const;
  });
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
