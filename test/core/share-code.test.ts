import fc from 'fast-check';
import {
  decodeMaze,
  encodeMaze,
  generateMaze,
  MazeError,
  mazeToSvg,
  parseMaze,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { latticeFor } from '../../src/core/generate';
import { contentsOf, faultsOf, refusalOf, SHAPES } from '../support/invariants';
import { forAll, grids, mutationsOf } from './arbitraries';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const code = encodeMaze(generateMaze({ seed: 1, size: 5 }));

it('carries any maze whole, in characters that a URL leaves alone', () => {
  forAll(
    grids,
    (grid) => {
      const code = encodeMaze(grid);
      expect(encodeURIComponent(code)).toBe(code);
      expect(contentsOf(decodeMaze(code))).toEqual(contentsOf(grid));
      expect(mazeToSvg(decodeMaze(code))).toBe(mazeToSvg(grid));
    },
    200,
  );
});

it.each(SHAPES)('carries the smallest and the longest %s maze', (shape) => {
  const least = shape === 'triangle' ? 2 : 1;
  const sizes =
    shape === 'circle'
      ? [1, 40]
      : [
          { cols: least, rows: 1 },
          { cols: least, rows: 2048 },
          { cols: 2048, rows: 1 },
        ];
  for (const size of sizes) {
    const grid = generateMaze({ seed: 1, shape, size });
    expect(contentsOf(decodeMaze(encodeMaze(grid)))).toEqual(contentsOf(grid));
  }
});

it('has room in its 22 bits for any cell of the largest circle', () => {
  expect(latticeFor({ shape: 'circle', size: 1024 }).count).toBeLessThanOrEqual(2 ** 22);
});

it('carries few goals and many alike', () => {
  for (let goals = 1; goals < 6; goals++) {
    const grid = parseMaze(`S${'G'.repeat(goals)}`.padEnd(66, '.'));
    expect(decodeMaze(encodeMaze(grid)).goals).toEqual(grid.goals);
  }
});

it('carries the goals of a copied grid in any order, and refuses to carry none', () => {
  const grid = generateMaze({ seed: 1, size: 10 });
  const goals = [{ x: 0, y: 5 }, ...grid.goals];
  const copy = { ...grid, goals: [goals[1], ...goals] };
  expect(decodeMaze(encodeMaze(copy)).goals).toEqual(goals);
  expect(() => encodeMaze({ ...grid, goals: [] })).toThrow('grid.goals must be at least one cell');
});

it('takes 149 characters for a plain 20 x 20', () => {
  expect(encodeMaze(generateMaze({ seed: 1 }))).toHaveLength(149);
});

it('overlooks white space around a pasted code', () => {
  expect(encodeMaze(decodeMaze(` ${code}\n`))).toBe(code);
});

it.each([
  ['', 'is empty'],
  [`4${code.slice(1)}`, 'from a newer version'],
  [`${code}.`, `has "." at place ${code.length + 1}`],
  [code.slice(0, -2), 'is cut off or altered'],
  ['1'.repeat(2048 * 2048 + 1), 'the limit is 4194304'],
])('says why it refuses code %#', (text, cause) => {
  const error = refusalOf(() => decodeMaze(text));
  expect(error.code).toBe('invalid-code');
  expect(error.message).toContain(cause);
});

it('refuses a code cut off at any place, or with any one character changed', () => {
  for (let at = 0; at < code.length; at++) {
    expect(() => decodeMaze(code.slice(0, at))).toThrow(MazeError);
    for (const other of ALPHABET.replace(code[at], '')) {
      expect(() => decodeMaze(code.slice(0, at) + other + code.slice(at + 1))).toThrow(MazeError);
    }
  }
});

it('refuses any mutation of a code', () => {
  forAll(
    mutationsOf(grids.map(encodeMaze), `${ALPHABET}=%é`),
    ([text, original]) => {
      if (text !== original) expect(() => decodeMaze(text)).toThrow(MazeError);
    },
    600,
  );
});

/** A code with some bits after the checksum flipped, and the checksum made good. */
function withBitsFlipped(code: string, places: number[]): string {
  const bytes = Buffer.from(code.slice(1), 'base64url');
  const body = bytes.subarray(4);
  for (const place of places) body[(place >> 3) % body.length] ^= 128 >> (place & 7);
  bytes.writeUInt32BE(checksum(body));
  return code[0] + bytes.toString('base64url');
}

it('refuses a short code that claims a huge board', () => {
  const highBitsOfBothSides = [4, 5, 15, 16];
  expect(() => decodeMaze(withBitsFlipped(code, highBitsOfBothSides))).toThrow(
    'cut off or altered',
  );
});

it('gives a valid grid or a MazeError even where the checksum is sound', () => {
  let accepted = 0;
  forAll(
    fc.tuple(grids, fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 2 })),
    ([grid, places]) => {
      try {
        expect(faultsOf(decodeMaze(withBitsFlipped(encodeMaze(grid), places)), 'valid')).toEqual(
          [],
        );
        accepted++;
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
      }
    },
    1000,
  );
  expect(accepted).toBeGreaterThan(100);
});
