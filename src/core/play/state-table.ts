import type { Walker } from './engine.js';
import { frozenJson } from './json.js';

const FIRST_CAPACITY = 256;
/** What the table pays to hold a text, beyond its characters, counted in characters. It decides boards. */
const TEXT_OVERHEAD = 40;

/** Numbers each different walker from 0, in the order that they are added. */
export interface StateTable {
  /** About how many characters it holds, for states that are not small whole numbers. */
  textLength(): number;
  /** The walker's number, which is the next in turn if it is new. */
  add(walker: Walker): number;
  walkerAt(index: number): Walker;
}

/**
 * A walker is a row of whole numbers in one flat array, found by open addressing. So the memory of a
 * search follows from its count of states, whatever objects the rules make.
 */
export function createStateTable(ruleCount: number): StateTable {
  const width = 1 + ruleCount;
  let capacity = FIRST_CAPACITY;
  // One row more, in which a walker is written before it is known to be new.
  let rows = new Int32Array((capacity + 1) * width);
  /** A row's number plus one, or 0. At most half are in use. */
  let buckets = new Int32Array(2 * capacity);
  let size = 0;
  const texts: string[] = [];
  const codes = new Map<string, number>();
  let textLength = 0;

  /** A small whole number stands for itself. Any other state is the negative number of its text. */
  function codeOf(state: unknown): number {
    if (typeof state === 'number' && (state & 0x3fffffff) === state) return state;
    if (state === null) return -1;
    const text = JSON.stringify(state);
    let code = codes.get(text);
    if (code === undefined) {
      codes.set(text, (code = -1 - texts.push(text)));
      textLength += text.length + TEXT_OVERHEAD;
    }
    return code;
  }

  const stateOf = (code: number): unknown =>
    code >= 0 ? code : code === -1 ? null : frozenJson('state', JSON.parse(texts[-2 - code]));

  /** The bucket of the row that equals this one, or else the free one where it belongs. */
  function bucketOf(row: number): number {
    let hash = 0;
    for (let at = 0; at < width; at++) {
      hash = Math.imul(hash ^ rows[row * width + at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const bucket = hash & (buckets.length - 1);
      const other = buckets[bucket] - 1;
      if (other < 0) return bucket;
      let at = 0;
      while (at < width && rows[other * width + at] === rows[row * width + at]) at++;
      if (at === width) return bucket;
    }
  }

  function grow(): void {
    capacity *= 4;
    const earlier = rows;
    rows = new Int32Array((capacity + 1) * width);
    rows.set(earlier);
    buckets = new Int32Array(2 * capacity);
    for (let row = 0; row < size; row++) buckets[bucketOf(row)] = row + 1;
  }

  return {
    textLength: () => textLength,
    add({ cell, held, states }) {
      if (size === capacity) grow();
      rows[size * width] = (held << 16) | cell;
      for (let at = 0; at < ruleCount; at++) rows[size * width + 1 + at] = codeOf(states![at]);
      return (buckets[bucketOf(size)] ||= ++size) - 1;
    },
    walkerAt(index) {
      const place = rows[index * width];
      const states = new Array<unknown>(ruleCount);
      for (let at = 0; at < ruleCount; at++) states[at] = stateOf(rows[index * width + 1 + at]);
      return { cell: place & 0xffff, held: place >> 16, states, lostTo: undefined };
    },
  };
}
