import {
  builtInRules,
  decodeMaze,
  encodeMaze,
  generateMaze,
  ice,
  minotaur,
  portals,
  solveTurns,
  type MazeGrid,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { createBitReader, createBitWriter, writeNumber } from '../../src/core/bits';
import { orRefusal } from '../../src/core/error';
import { contentsOf, refusalOf } from '../support/invariants';
import { forAll } from './arbitraries';
import { at, cracks, crate, gridsWithRules, room, ruleThat } from './puzzles';

const allOf = (grid: MazeGrid) => [contentsOf(grid), grid.pieces, solveTurns(grid)];

it('carries any rules and pieces, beside items and bridges', () => {
  forAll(
    gridsWithRules,
    ({ grid, rules }) => {
      const code = encodeMaze(grid);
      expect(code).toMatch(/^3[\w-]+$/);
      for (const known of [rules, [...builtInRules, cracks, false as const, crate()]]) {
        const decoded = decodeMaze(code, { rules: known });
        expect(allOf(decoded)).toEqual(allOf(grid));
        expect(encodeMaze(decoded)).toBe(code);
      }
    },
    60,
  );
});

it('carries any text in names, options and looks, and the numbers that a host gave', () => {
  const kind = '"箱"\n\ud800';
  const rule = ruleThat({
    name: '🧊 </b>',
    options: ['é\u007f', { deep: [1.5, null] }],
    pieces: { [kind]: { label: 'Box', on: 'pair', count: 1 } },
  });
  const pieces = [{ kind, cell: at(63, 63), to: at(0), group: 4095, look: '開' }];
  const code = encodeMaze(room(64, 64, { rules: [rule], pieces }));
  expect(decodeMaze(code, { rules: [rule] }).pieces).toEqual(pieces);
});

const code = encodeMaze(
  room(3, 3, {
    rules: [ice({ snow: 2 }), portals()],
    pieces: [{ kind: 'portal', cell: at(1), to: at(1, 2) }],
  }),
);

it.each([
  [undefined, 'has the rule "ice", which was not among the rules given'],
  [[ice, minotaur], 'has the rule "portals", which was not among'],
  [[ice(), portals()], 'has the rule "ice" with the options { snow: 2 }'],
  [[() => ice(), portals], 'has the rule "ice" with the options { snow: 2 }'],
])('names a rule that it was not given (%#)', (rules, cause) => {
  const refusal = refusalOf(() => decodeMaze(code, { rules }));
  expect([refusal.code, refusal.message]).toEqual(['invalid-code', expect.stringContaining(cause)]);
});

it('still opens once a function has gained an option', () => {
  const old = encodeMaze(room(2, 1, { rules: [ruleThat({ options: { a: 1 } })] }));
  const newer = ({ a = 0, b = 0 }) => ruleThat({ options: { a, b } });
  expect(solveTurns(decodeMaze(old, { rules: [newer] }))).toEqual(['right']);
});

it('refuses a list that holds something else, and still suits `map`', () => {
  expect(refusalOf(() => decodeMaze(code, { rules: ['ice' as never] })).code).toBe(
    'invalid-option',
  );
  expect(() => decodeMaze(code, builtInRules as never)).toThrow('options must be an object');
  const grid = generateMaze({ seed: 1, size: 3 });
  expect([grid, grid].map(encodeMaze).map(decodeMaze).map(contentsOf)[1]).toEqual(contentsOf(grid));
});

it('gives a playable grid or `invalid-code` for any one bit that is changed under a sound checksum', () => {
  const { read, bitsLeft } = createBitReader(code.slice(1), expect.unreachable);
  const bits = Array.from({ length: bitsLeft() }, () => read());
  const outcomes = bits.map((_, changed) => {
    const { write, toText } = createBitWriter();
    bits.forEach((bit, at) => write(at === changed ? 1 - bit : bit));
    const grid = orRefusal(() => decodeMaze(`3${toText()}`, { rules: builtInRules }));
    if ('code' in grid) return grid.code;
    solveTurns(grid);
    return 'a grid';
  });
  expect(new Set(outcomes)).toEqual(new Set(['a grid', 'invalid-code']));
});

/** A sound code of two cells, up to where its rules begin, and then these numbers and texts. */
function codeOf(...fields: (number | string)[]): string {
  const writer = createBitWriter();
  const plain = createBitReader(encodeMaze(room(2, 1, {})).slice(1), expect.unreachable);
  // The head, one bit a cell for the goal, and one inner side.
  for (let bits = 70 + 2 + 1; bits > 0; bits--) writer.write(plain.read());
  // No bridges, doors or items.
  writer.write(0, 9);
  for (const field of fields) {
    writeNumber(writer, typeof field === 'number' ? field : field.length);
    if (typeof field === 'string') for (const each of field) writer.write(each.charCodeAt(0), 7);
  }
  return `3${writer.toText()}`;
}

it('reads a code that is written from its documented layout', () => {
  const grid = decodeMaze(codeOf(1, '["ice",{"snow":0}]', 0, 0), { rules: builtInRules });
  expect(encodeMaze(grid)).toBe(encodeMaze(room(2, 1, { rules: [ice()] })));
});

it.each([
  [[16], 'has 16 rules, and the limit is 15'],
  [[1, 70_000], 'has 70000 characters in one text'],
  [[1, '["ice"]', 241], 'has 241 kinds of piece'],
  [[1, '["ice"]', 0, 6e6], 'has 6000000 pieces'],
  [[1, `["ice",${'['.repeat(9000)}${']'.repeat(9000)}]`, 0, 0], 'too long or too deep'],
])('refuses a count or options past their limit before it reads on (%#)', (fields, cause) => {
  const refusal = refusalOf(() => decodeMaze(codeOf(...fields), { rules: builtInRules }));
  expect([refusal.code, refusal.message]).toEqual(['invalid-code', expect.stringContaining(cause)]);
});
