import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rootOf, unite } from '../../src/core/disjoint-sets';
import { forAll } from './arbitraries';

const COUNT = 40;
const item = fc.nat(COUNT - 1);

test('sets agree with relabelling every member', () => {
  forAll(fc.array(fc.tuple(item, item), { maxLength: 60, size: 'max' }), (pairs) => {
    const sets = new Int32Array(COUNT);
    let labels = Array.from(sets, (_, each) => each);
    for (const [a, b] of pairs) {
      expect(unite(sets, a, b)).toBe(labels[a] !== labels[b]);
      labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
    }
    const roots = labels.map((_, each) => rootOf(sets.slice(), each));
    expect(roots.map((root) => roots.indexOf(root))).toEqual(
      labels.map((label) => labels.indexOf(label)),
    );
  });
});
