import { expect, test } from 'vitest';
import { computeFingerprints } from './compute.js';
import recorded from './fingerprints.json';

// A seed gives the same board in every release. Add to the record; never change what is in it.
test('every seed gives the board that it always gave', () => {
  expect(computeFingerprints()).toEqual(recorded);
});
