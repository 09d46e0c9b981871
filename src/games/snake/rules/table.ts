const CHUNK_BITS = 7;
const CHUNK = 1 << CHUNK_BITS;

/** A list of numbers that is never changed. A write copies one chunk and shares the others, so it stays cheap. */
export type Table = readonly (readonly number[])[];

export const tableOf = (length: number, valueAt: (index: number) => number): Table =>
  Array.from({ length: Math.ceil(length / CHUNK) }, (_, chunk) =>
    Array.from({ length: CHUNK }, (_, at) => valueAt(chunk * CHUNK + at)),
  );

export const entryAt = (table: Table, index: number): number =>
  table[index >> CHUNK_BITS][index % CHUNK];

export function withEntry(table: Table, index: number, value: number): Table {
  const chunks = table.slice();
  const chunk = chunks[index >> CHUNK_BITS].slice();
  chunk[index % CHUNK] = value;
  chunks[index >> CHUNK_BITS] = chunk;
  return chunks;
}
