import { useEffect, useState } from 'react';

/** The highest count so far for each id that has had one. */
export type Counts = Readonly<Partial<Record<string, number>>>;

function stored(key: string, most: number): number {
  try {
    const text = localStorage.getItem(key) ?? '';
    return /^\d{1,9}$/.test(text) && Number(text) <= most ? Number(text) : -1;
  } catch {
    return -1;
  }
}

const withStored = (name: string, ids: readonly string[], most: number, known: Counts): Counts =>
  Object.fromEntries(
    ids
      .map((id) => [id, Math.max(known[id] ?? -1, stored(`${name}-${id}`, most))] as const)
      .filter(([, count]) => count >= 0),
  );

/**
 * Counts that last and only rise. Each has a storage key of its own, so that a tab never writes
 * over what another has reached. `ids` must keep its identity.
 */
export function useHighest(name: string, ids: readonly string[], most = Infinity) {
  const [counts, setCounts] = useState(() => withStored(name, ids, most, {}));
  const [isUnsaved, setUnsaved] = useState(false);

  useEffect(() => {
    const catchUp = () => setCounts((known) => withStored(name, ids, most, known));
    // A page that comes back by Back may have missed its storage events.
    const events = ['storage', 'pageshow'];
    for (const event of events) addEventListener(event, catchUp);
    return () => events.forEach((event) => removeEventListener(event, catchUp));
  }, [name, ids, most]);

  function raise(id: string, count: number) {
    const now = withStored(name, ids, most, { ...counts, [id]: Math.max(count, counts[id] ?? 0) });
    setCounts(now);
    try {
      // All of them, since an earlier write may have failed.
      for (const each in now) localStorage.setItem(`${name}-${each}`, String(now[each]));
      setUnsaved(false);
    } catch {
      setUnsaved(true);
    }
  }

  return [counts, raise, isUnsaved] as const;
}
