import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearingsAround } from '../../src/games/maze/clearing';
import { forAll } from '../core/arbitraries';

/** By the even-odd rule, as the fog is filled. */
function isInside(path, [x, y]) {
  let crossings = 0;
  for (const [, text] of path.matchAll(/M(.*?)z/g)) {
    const numbers = text.split(' ').map(Number);
    for (let at = 0; at < numbers.length; at += 2) {
      const [ax, ay, bx, by] = [0, 1, 2, 3].map((step) => numbers[(at + step) % numbers.length]);
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) crossings++;
    }
  }
  return crossings % 2 === 1;
}

const coordinate = fc
  .noBias(fc.integer({ min: -100, max: 1400 }))
  .map((hundredths) => hundredths / 100);
const points = (minLength, maxLength) =>
  fc.array(fc.tuple(coordinate, coordinate), { minLength, maxLength });

test('an outline holds what is nearer than its radius, and nothing further', () => {
  const radii = [2.8, 2.35];
  forAll(fc.tuple(points(1, 12), points(40, 40)), ([lights, probes]) => {
    clearingsAround(lights, radii).forEach((path, at) => {
      for (const [x, y] of probes) {
        const beyond =
          Math.min(...lights.map(([lx, ly]) => Math.hypot(x - lx, y - ly))) - radii[at];
        // Where two circles meet, the corner between them is cut.
        if (beyond < -0.05 || beyond > 0.35) expect(isInside(path, [x, y])).toBe(beyond < 0);
      }
    });
  });
});

test('a walk round a block leaves an island of fog, and no points leave no clearing', () => {
  const ring = Array.from({ length: 10 }, (_, at) => [
    [at, 0],
    [10, at],
    [10 - at, 10],
    [0, 10 - at],
  ]).flat();
  const [path] = clearingsAround(ring, [2.8]);
  expect([path.match(/M/g).length, isInside(path, [5, 5]), isInside(path, [5, 1])]).toEqual([
    2,
    false,
    true,
  ]);
  expect(clearingsAround([], [2.8])).toEqual(['']);
});
