import { entryAt, tableOf, withEntry, type Table } from './table.js';

export const BODY = -1;
export const FOOD = -2;

/** What lies on each cell. The order of the free cells decides where a seed's food falls, so it must stay. */
export interface Ground {
  readonly free: Table;
  readonly freeCount: number;
  /** For each cell: its place in `free`, or `BODY` or `FOOD`. */
  readonly places: Table;
}

export function bareGround(count: number): Ground {
  const cells = tableOf(count, (cell) => cell);
  return { free: cells, freeCount: count, places: cells };
}

export function occupied(
  { free, freeCount, places }: Ground,
  cell: number,
  use: typeof BODY | typeof FOOD,
): Ground {
  const place = entryAt(places, cell);
  if (place >= 0) {
    const last = entryAt(free, --freeCount);
    free = withEntry(free, place, last);
    places = withEntry(places, last, place);
  }
  return { free, freeCount, places: withEntry(places, cell, use) };
}

export const vacated = ({ free, freeCount, places }: Ground, cell: number): Ground => ({
  free: withEntry(free, freeCount, cell),
  freeCount: freeCount + 1,
  places: withEntry(places, cell, freeCount),
});
