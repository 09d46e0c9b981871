import { decodeMaze, encodeMaze, parseMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { fingerprintOf } from './compute.js';
import { codes, texts } from './share-codes.json';

// People keep links and files. Samples are only ever added: a failure here means that theirs broke.

it.each(codes)(
  'the share code of $name loads, and is written the same',
  ({ code, fingerprint }) => {
    const grid = decodeMaze(code);
    expect(fingerprintOf(grid)).toBe(fingerprint);
    expect(encodeMaze(grid)).toBe(code);
  },
);

it.each(texts)('the text of $name loads', ({ lines, fingerprint }) => {
  expect(fingerprintOf(parseMaze(lines.join('\n')))).toBe(fingerprint);
});
