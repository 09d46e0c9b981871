/** The four words of an sfc32 generator. Drawing changes them, so rules draw from a copy. */
export type Random = Int32Array;

/** Each purpose has its own stream, so that a new option never disturbs the draws of an old one. */
export function createRandom(seed: string, purpose: string): Random {
  const random = Int32Array.of(0x6a09e667, 0x3c6ef372, 0x510e527f, 1);
  const text = `${purpose}:${seed}`;
  for (let at = 0; at < text.length; at++) {
    random[1] ^= Math.imul(text.charCodeAt(at) + 1, 0x9e3779b1);
    draw(random);
    draw(random);
  }
  for (let round = 0; round < 12; round++) draw(random);
  return random;
}

/** 32 random bits, as a signed integer. */
export function draw(random: Random): number {
  const b = random[1];
  const c = random[2];
  const bits = (((random[0] + b) | 0) + random[3]++) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = c + (c << 3);
  random[2] = ((c << 21) | (c >>> 11)) + bits;
  return bits;
}

/** A whole number below `limit`. IEEE 754 fixes the product, so every engine agrees on it. */
export function below(random: Random, limit: number): number {
  return (((draw(random) >>> 0) * limit) / 0x100000000) | 0;
}

export function chance(random: Random, probability: number): boolean {
  return draw(random) >>> 0 < probability * 0x100000000;
}

export function shuffle<T extends Int32Array | number[]>(random: Random, items: T): T {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
