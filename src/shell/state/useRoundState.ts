'use client';
import { useState } from 'react';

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
