import { checksum } from './checksum.js';

const CHECKSUM_BYTES = 4;

/** Writes the most significant bit first. */
export interface BitWriter {
  write(value: number | boolean, bits?: number): void;
  /** Unpadded base64url of a checksum and the bits, filled with zeros to a whole byte. */
  toText(): string;
}

export interface BitReader {
  read(bits?: number): number;
  bitsLeft(): number;
}

/** Picks out, in its byte, the bit at a place in the whole text. */
const maskOfBit = (at: number): number => 0x80 >> (at % 8);

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function createBitWriter(): BitWriter {
  const written = new Array<number>(CHECKSUM_BYTES).fill(0);
  let length = 8 * CHECKSUM_BYTES;
  return {
    write(value, bits = 1) {
      for (let place = bits - 1; place >= 0; place--) {
        if (length % 8 === 0) written.push(0);
        if (Number(value) & (1 << place)) written[written.length - 1] |= maskOfBit(length);
        length++;
      }
    },
    toText() {
      const bytes = Uint8Array.from(written);
      new DataView(bytes.buffer).setUint32(0, checksum(bytes.subarray(CHECKSUM_BYTES)));
      return toBase64Url(bytes);
    },
  };
}

/** Reads what a writer wrote. It calls `damaged` if the text is altered, or if a read passes its end. */
export function createBitReader(text: string, damaged: () => never): BitReader {
  if (text.length < 6 || text.length % 4 === 1 || /[^\w-]/.test(text)) damaged();
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const sound =
    new DataView(bytes.buffer).getUint32(0) === checksum(bytes.subarray(CHECKSUM_BYTES));
  // The last character has spare bits, which the checksum never sees.
  if (!sound || !text.endsWith(toBase64Url(bytes.subarray(bytes.length - (bytes.length % 3)))))
    damaged();

  let at = 8 * CHECKSUM_BYTES;
  const bitsLeft = (): number => 8 * bytes.length - at;
  return {
    bitsLeft,
    read(bits = 1) {
      if (bits > bitsLeft()) damaged();
      let value = 0;
      for (const end = at + bits; at < end; at++) {
        const bit = bytes[Math.floor(at / 8)] & maskOfBit(at) ? 1 : 0;
        value = 2 * value + bit;
      }
      return value;
    },
  };
}

export const bitsOf = (value: number): number => 32 - Math.clz32(value);

/** The largest that `writeNumber` holds. In milliseconds it is some 24 days. */
export const LARGEST_NUMBER = 2 ** 31 - 2;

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

/**
 * Times that never fall, as the gaps between them. The low bits of a gap are as good as random, so
 * those that the average gap has are written plainly, and only the rest as a number.
 */
export function writeTimes(writer: BitWriter, times: readonly number[]): void {
  const held = times.map((time) => Math.min(time, LARGEST_NUMBER));
  const plainBits = bitsOf((held.at(-1) ?? 0) / (2 * held.length || 1));
  writer.write(plainBits, 5);
  held.forEach((time, at) => {
    const gap = time - (held[at - 1] ?? 0);
    writeNumber(writer, gap >> plainBits);
    writer.write(gap, plainBits);
  });
}

export function readTimes(reader: BitReader, count: number): number[] {
  const plainBits = reader.read(5);
  let time = 0;
  return Array.from(
    { length: count },
    () => (time += readNumber(reader) * 2 ** plainBits + reader.read(plainBits)),
  );
}
