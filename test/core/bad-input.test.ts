import fc from 'fast-check';
import {
  decodeMaze,
  directionsOf,
  exitsOf,
  generateMaze,
  MazeError,
  mazeToSvg,
  parseMaze,
  solveMaze,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { faultsOf, refusalOf, SQUARE_ONLY } from '../support/invariants';
import { forAll } from './arbitraries';

const refusalOfOptions = (options: object): MazeError =>
  refusalOf(() => generateMaze({ seed: 1, ...options }));

it.each([0, -1, 2.5, NaN, Infinity, 2049, 1e9])('refuses a size of %d', (size) => {
  expect(refusalOfOptions({ size })).toMatchObject({
    name: 'MazeError',
    code: 'invalid-option',
    message: `size must be a whole number from 1 to 2048; got ${size}.`,
  });
});

it.each<[object, RegExp]>([
  [{ size: '20' }, /^size must be a whole number .*; got "20"/],
  [{ size: { cols: 3 } }, /^size.rows must be .* 1 to 2048; got undefined/],
  [{ size: 1025, shape: 'circle' }, /^size, in rings, must be .* 1 to 1024; got 1025/],
  [{ size: { cols: 3, rows: 3 }, shape: 'circle' }, /in rings.*got { cols: 3, rows: 3 }/],
  [{ size: 1, shape: 'triangle' }, /^size must be at least 2 columns for triangles; got 1/],
  [{ seed: undefined }, /^seed must be a string or a finite number; got undefined/],
  [{ seed: NaN }, /^seed must .*got NaN/],
  [{ shape: 'star' }, /^shape must be one of "square", "hex", "triangle", "circle"; got "star"/],
  [
    { algorithm: 'toString' },
    /^algorithm must be one of "backtracker", .*"division"; got "toString"/,
  ],
  [{ loops: 1.5 }, /^loops must be a number from 0 to 1; got 1.5/],
  [{ loops: NaN }, /^loops must .*got NaN/],
  [{ start: { x: 20, y: 0 } }, /^start must be a cell .* 20 x 20 maze.*got { x: 20, y: 0 }/],
  [{ start: [0, 0] }, /^start must be a cell { x, y }.*got \[0, 0\]/],
  [{ goal: { x: 0.5, y: 0 } }, /^goal must be a cell/],
  [{ goal: { x: 1, y: 0 }, shape: 'circle' }, /^goal must be a cell .* 20-ring maze/],
  [{ goal: 'far' }, /^goal must be .* or "farthest"; got "far"/],
  [{ mask: [] }, /^mask must be not empty/],
  [{ mask: ['...'] }, /^mask must be not empty: an X marks each cell/],
  [{ mask: 'XX' }, /^mask must be an array of strings/],
  [{ mask: ['X'.repeat(2049)] }, /^mask must .* at most 2048 characters a side; got \["X{40}…"\]/],
  [{ mask: ['X....'], size: 1 }, /^size must be large enough to leave a cell of the mask/],
  [{ mask: ['XX'], shape: 'circle' }, /^shape must .* when there is a mask; got "circle"/],
  [{ mask: ['XX.'], start: { x: 2, y: 0 } }, /^start must be a cell { x, y } that exists/],
  [{ mask: ['XX.'], goal: { x: 2, y: 0 } }, /^goal must be a cell { x, y } that exists/],
])('names the option, the value and what is allowed: %# %o', (options, message) => {
  expect(refusalOfOptions(options).message).toMatch(message);
});

it.each(SQUARE_ONLY)('says that %s needs a plain square grid', (algorithm) => {
  for (const options of [
    { shape: 'hex' },
    { shape: 'triangle' },
    { shape: 'circle' },
    { mask: ['XX'] },
  ]) {
    expect(refusalOfOptions({ algorithm, ...options }).message).toContain(
      `"${algorithm}" needs a square grid with no mask`,
    );
  }
});

it('refuses bad arguments to the other functions', () => {
  const grid = parseMaze('+-+-+\n|S|G|\n+-+-+');
  const outside = { x: -1, y: 0 };
  const cases: [() => unknown, RegExp][] = [
    [() => generateMaze(undefined as never), /^options must be an object/],
    [() => solveMaze(grid, { from: outside }), /^from must be a cell/],
    [() => solveMaze(grid, { to: outside }), /^to must be a cell/],
    [() => exitsOf(grid, outside), /^cell must be a cell/],
    [() => directionsOf(grid, solveMaze(grid)!), /^path must be an array of cells; got null/],
    [() => directionsOf(grid, [grid.start, grid.goals[0]]), /^path\[1\] must be one passage away/],
    [() => parseMaze(new Uint8Array(3) as never), /^text must be a string/],
    [() => decodeMaze(null as never), /^code must be a string; got null/],
    [() => mazeToSvg(grid, { wallWidth: 2 }), /^wallWidth must be a number from 0.01 to 0.9/],
    [() => mazeToSvg(grid, { cellSize: 0 }), /^cellSize must be a number from 1 to 1000/],
    [() => mazeToSvg(grid, { title: 7 as never }), /^title must be a string; got 7/],
  ];
  for (const [work, message] of cases) expect(refusalOf(work).message).toMatch(message);
});

it('gives a maze or a MazeError for any value of any option', () => {
  const names = fc.constantFrom('seed', 'algorithm', 'shape', 'loops', 'mask', 'start', 'goal');
  const values = fc.anything({
    withBigInt: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  });
  forAll(
    fc.tuple(names, values),
    ([name, value]) => {
      try {
        expect(faultsOf(generateMaze({ seed: 1, size: 4, [name]: value }), 'connected')).toEqual(
          [],
        );
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
      }
    },
    1000,
  );
});
