import { entryAt, tableOf, withEntry, type Table } from './table.js';

export const BODY = -1;
export const FOOD = -2;
/** No food falls here. A snake that enters such a cell never eats again, so the mark need not outlast it. */
const BARREN = -3;

/** What lies on each cell. The order of the free cells decides where a seed's food falls, so it must stay. */
export interface Ground {
  readonly free: Table;
  readonly freeCount: number;
  /** For each cell: its place in `free`, or `BODY`, `FOOD` or `BARREN`. */
  readonly places: Table;
}

export function bareGround(count: number, foodCells: readonly number[]): Ground {
  const places = new Int32Array(count).fill(BARREN);
  foodCells.forEach((cell, place) => (places[cell] = place));
  return {
    free: tableOf(count, (place) => foodCells[place] ?? 0),
    freeCount: foodCells.length,
    places: tableOf(count, (cell) => places[cell] ?? BARREN),
  };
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
