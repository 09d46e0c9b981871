import { decodeMaze, encodeMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { computeRuleFingerprints, fingerprintWithRules } from './compute-rules.js';
import { codes, fingerprints } from './rules.json';

// Add to the record; never change what is in it.

it('every seed gives the items, doors, challenge and bridges that it always gave', () => {
  expect(computeRuleFingerprints()).toEqual(fingerprints);
});

it.each(codes)('share code 2 of $name loads, and is written the same', ({ code, fingerprint }) => {
  const grid = decodeMaze(code);
  expect(fingerprintWithRules(grid)).toBe(fingerprint);
  expect(encodeMaze(grid)).toBe(code);
});
