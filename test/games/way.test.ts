import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawWay } from '../../src/games/maze/way';

/** Each number hangs from its half, and marks repeat. */
const tree = {
  depth: (node) => Math.floor(Math.log2(node)),
  parent: (node) => node >> 1,
  markOf: (node) => node % 7,
  tileOf: (mark) => mark % 2,
  pathOf: (mark) => `${mark}`,
};
const drawing = ({ tiles }) =>
  [0, 1].map((tile) => [...(tiles.get(tile)?.path ?? '')].sort().join(''));

test('a drawing made from an earlier one is as if made afresh, and leaves that one as it was', () => {
  const node = fc.integer({ min: 1, max: 5000 });
  fc.assert(
    fc.property(node, node, fc.subarray([0, 1]), (first, second, inView) => {
      const earlier = drawWay(tree, first, inView);
      const copy = structuredClone(earlier.tiles);
      expect(drawing(drawWay(tree, second, [0, 1], earlier))).toEqual(
        drawing(drawWay(tree, second, [0, 1])),
      );
      expect(earlier.tiles).toEqual(copy);
    }),
    { seed: 7 },
  );
});
