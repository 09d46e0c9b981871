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
