import fc from 'fast-check';
import { decodeMaze, encodeMaze, generateMaze, solveMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { createBitReader, createBitWriter } from '../../src/core/bits';
import { MazeError, orRefusal } from '../../src/core/error';
import { contentsOf, faultsOf, fewestWinningMoves, refusalOf } from '../support/invariants';
import { editedGrids, forAll, wovenGrids } from './arbitraries';

const ruledGrids = fc.oneof(editedGrids, wovenGrids);

it('carries items, doors and bridges, and is written the same again', () => {
  forAll(ruledGrids, (grid) => {
    const code = encodeMaze(grid);
    expect(contentsOf(decodeMaze(code))).toEqual(contentsOf(grid));
    expect(encodeMaze(decodeMaze(code))).toBe(code);
  });
});

it('is version 1 for a maze that came out with no bridge', () => {
  const versionAt = (size: number) => encodeMaze(generateMaze({ seed: 1, size, weave: 1 }))[0];
  expect([versionAt(2), versionAt(20)]).toEqual(['1', '2']);
});

it('refuses a code whose version was swapped', () => {
  forAll(ruledGrids, (grid) => {
    const code = encodeMaze(grid);
    expect(refusalOf(() => decodeMaze(`${3 - +code[0]}${code.slice(1)}`)).code).toBe(
      'invalid-code',
    );
  });
});

type Field = [value: number, bits: number];

/** A code laid out as the docs say: square, from the first cell to the last, with no inner wall. */
function openRoom(cols: number, rows: number, ...rules: Field[]): string {
  const { write, toText } = createBitWriter();
  const count = cols * rows;
  const head: Field[] = [
    [0, 4],
    [cols - 1, 11],
    [rows - 1, 11],
    [0, 22],
    [0, 22],
  ];
  for (const field of head) write(...field);
  if (count >= 22) write(count - 1, 22);
  else write(1, count);
  for (let side = 0; side < 2 * count - cols - rows; side++) write(1);
  for (const field of rules) write(...field);
  return `2${toText()}`;
}

const listOf = (entries: number[][]): Field[] => [
  [entries.length, 4],
  ...entries.flatMap(([cell, detail]): Field[] => [
    [cell, 16],
    [detail, 3],
  ]),
];
const withItems = (doors: number[][], items: number[][], side = 4): string =>
  openRoom(side, side, [0, 1], ...listOf(doors), ...listOf(items));
const coinsOn = (count: number) => Array.from({ length: count }, (_, at) => [at + 1, 0]);

it('reads the documented layout', () => {
  expect(
    decodeMaze(
      withItems(
        [[5, 2]],
        [
          [1, 1],
          [2, 0],
        ],
      ),
    ),
  ).toMatchObject({
    doors: [{ from: { x: 1, y: 1 }, to: { x: 1, y: 2 } }],
    items: [
      { kind: 'key', cell: { x: 1, y: 0 }, door: 0 },
      { kind: 'coin', cell: { x: 2, y: 0 } },
    ],
  });
  const upright = decodeMaze(openRoom(3, 3, [0b111, 3], [0, 8]));
  expect(solveMaze(upright, { from: { x: 0, y: 1 }, to: { x: 2, y: 1 } })).toHaveLength(2);
});

it.each([
  ['nine coins', withItems([], coinsOn(9)), 'at most 8 coins and 4 doors'],
  [
    'five doors',
    withItems(
      [1, 2, 3, 4, 5].map((cell) => [cell, 2]),
      [],
    ),
    'and 4 doors',
  ],
  ['a coin on too large a board', withItems([], coinsOn(1), 257), 'at most 65536 cells'],
  ['a coin outside', withItems([], [[16, 0]]), 'a cell that does not exist'],
  ['a coin on the goal', withItems([], [[15, 0]]), 'not the start or a goal'],
  [
    'two coins on a cell',
    withItems(
      [],
      [
        [1, 0],
        [1, 0],
      ],
    ),
    'a cell of its own',
  ],
  ['a door in the border', withItems([[1, 0]], [[2, 1]]), 'a door in a wall'],
  ['a door with no key', withItems([[1, 1]], []), 'one key for each door'],
  ['a key with no door', withItems([], [[1, 1]]), 'one key for each door'],
  [
    'two doors in a passage',
    withItems(
      [
        [1, 1],
        [2, 3],
      ],
      [
        [4, 1],
        [5, 2],
      ],
    ),
    'passage of its own',
  ],
  ['bridges that touch', openRoom(4, 3, [0b11010, 5], [0, 8]), 'a bridge where none can stand'],
  ['nothing that version 1 lacks', withItems([], []), 'cut off or altered'],
])('refuses %s', (_, code, cause) => {
  const { code: kind, message } = refusalOf(() => decodeMaze(code));
  expect([kind, message]).toEqual(['invalid-code', expect.stringContaining(cause)]);
});

it('gives a sound maze or a refusal when a bit is flipped under a true checksum', () => {
  forAll(
    fc.tuple(ruledGrids, fc.noBias(fc.nat(200))),
    ([grid, fromEnd]) => {
      const code = encodeMaze(grid);
      const { read, bitsLeft } = createBitReader(code.slice(1), expect.fail);
      const { write, toText } = createBitWriter();
      while (bitsLeft()) write(read() ^ +(bitsLeft() === fromEnd));
      const forged = orRefusal(() => decodeMaze(code[0] + toText()));
      if (forged instanceof MazeError) return;
      expect(faultsOf(forged, 'valid')).toEqual([]);
      expect((solveMaze(forged)?.length ?? 0) - 1).toBe(fewestWinningMoves(forged) ?? -1);
    },
    400,
  );
});
