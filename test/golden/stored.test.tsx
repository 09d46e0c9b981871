import { expect, test, vi } from 'vitest';
import { openStored } from './open-stored.js';
import samples from './stored.json';

// Saves, attempts, histories and lists as releases wrote them. Add to them; never change what is there.

test.each(samples)('$title opens whole', (sample) => {
  // It renders as a page does, so that browsers can run it too.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  expect(openStored(sample)).toEqual(sample.expected);
});
