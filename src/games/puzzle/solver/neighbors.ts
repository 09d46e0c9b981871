import { square } from '../../../core/shapes/square.js';

/** Four entries for each cell: its neighbours, or -1. */
export function neighborsOf(cols: number, count: number): Int8Array {
  const { neighbor } = square(cols, count / cols);
  return Int8Array.from({ length: 4 * count }, (_, entry) =>
    neighbor(Math.floor(entry / 4), entry % 4),
  );
}

/** Work that hands control back now and then, so that its caller can let the page breathe. */
export type Sliced<T> = Generator<void, T, void>;
