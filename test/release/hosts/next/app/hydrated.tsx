'use client';
import { useEffect } from 'react';

/** Tells the test when the server's HTML has come alive. */
export function Hydrated() {
  useEffect(() => {
    document.title = 'Hydrated';
  }, []);
  return null;
}
