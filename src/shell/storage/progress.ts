import { createBitWriter, type BitReader, type BitWriter } from '../../core/bits.js';

/** In the order of their numbers in a save. A puzzle is `'unshuffled'` until Start. */
const STATUSES = ['unshuffled', 'ready', 'playing', 'won', 'lost-host', 'lost-time'] as const;

/** All that a game adds to its fresh board. */
export interface Progress {
  readonly status: (typeof STATUSES)[number];
  /** Part of the solution was seen. */
  readonly shown: boolean;
  readonly undone: boolean;
  /** Where a maze's player looks, in eighths of a turn. */
  readonly heading?: number;
  /** In a maze, headings in eighths of a turn, and 8 for a wait; in a puzzle, the tiles slid. */
  readonly moves: readonly number[];
  /** Cells stood on that the route no longer holds, for the fog. */
  readonly explored: readonly number[];
}

const bitsOf = (value: number): number => 32 - Math.clz32(value);

/** Elias's gamma code: the smaller the number, the fewer the bits. */
export function writeNumber({ write }: BitWriter, value: number): void {
  const bits = bitsOf(value + 1);
  write(0, bits - 1);
  write(value + 1, bits);
}

export function readNumber({ read }: BitReader): number {
  let bits = 0;
  while (bits < 32 && !read()) bits++;
  return 2 ** bits + read(bits) - 1;
}

/** Each takes as many bits as the largest. Even ones, as a square maze's headings are, are halved. */
export function writeList(writer: BitWriter, values: readonly number[]): void {
  const union = values.reduce((bits, value) => bits | value, 0);
  const shift = ~union & 1;
  const width = bitsOf(union >> shift) || 1;
  writeNumber(writer, values.length);
  writer.write(shift);
  writer.write(width - 1, 4);
  for (const value of values) writer.write(value >> shift, width);
}

/** Every item takes a bit, so a length that is too great ends at the end of the bits. */
export function readList(reader: BitReader): number[] {
  const [length, shift, width] = [readNumber(reader), reader.read(), reader.read(4) + 1];
  const values = [];
  while (values.length < length) values.push(reader.read(width) << shift);
  return values;
}

export function writeProgress(
  writer: BitWriter,
  { status, shown, undone, heading = -1, moves, explored }: Progress,
): void {
  writeNumber(writer, STATUSES.indexOf(status));
  writer.write(shown);
  writer.write(undone);
  writeNumber(writer, heading + 1);
  writeList(writer, moves);
  writeNumber(writer, explored.length);
  Int32Array.from(explored)
    .sort()
    .forEach((cell, at, cells) => writeNumber(writer, cell - (cells[at - 1] ?? -1) - 1));
}

export function readProgress(reader: BitReader): Progress {
  const status = STATUSES[readNumber(reader)];
  const [shown, undone] = [!!reader.read(), !!reader.read()];
  const heading = readNumber(reader) - 1;
  const moves = readList(reader);
  const explored: number[] = [];
  for (let left = readNumber(reader); left; left--)
    explored.push((explored.at(-1) ?? -1) + 1 + readNumber(reader));
  return { status, shown, undone, heading, moves, explored };
}

export function packProgress(progress: Progress): string {
  const writer = createBitWriter();
  writeProgress(writer, progress);
  return writer.toText();
}
