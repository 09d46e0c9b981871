import {
  builtInRules,
  defineRule,
  editMaze,
  encodeMaze,
  exitsOf,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  portals,
  solveMaze,
  solveTurns,
  switches,
  type MazeOptions,
  type MazeRule,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { mostCellsFor } from '../../src/core/generate';
import { definitionOf } from '../../src/core/play/engine';
import { keyOf, refusalOf } from '../support/invariants';
import { brokenPromises } from './naive-play';
import { at, cracks, crate, noLeftTurn, room, ruleThat } from './puzzles';

const five = builtInRules.map((make) => make());
const named = (...lists: MazeRule[][]) =>
  lists.map((rules) => [rules.map(({ name }) => name).join(' and '), rules] as const);

function puzzleOf(rules: MazeRule[], options: Partial<MazeOptions>) {
  const grid = generateMaze({ seed: 1, rules, ...options });
  expect(brokenPromises(grid, rules)).toEqual([]);
  return grid;
}

// The recorded puzzles in golden/ are held to the same promises: each pair of rules, each shape, and a mask.
describe('every puzzle can be won, needs its rules, strands nobody, and has nothing sealed or idle', () => {
  it.each(named(...five.map((rule) => [rule])))('%s, longer with the challenge', (_, rules) => {
    const [easy, middling, hard] = [0, 0.5, 1].map(
      (challenge, seed) => solveTurns(puzzleOf(rules, { seed, challenge }))!.length,
    );
    expect(middling).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(middling);
    expect(hard).toBeGreaterThan(2 * easy);
  });

  it.each(named([crate()], [noLeftTurn()], [cracks(), ice()]))(
    "a host's own %s",
    (_, rules) => void puzzleOf(rules, { size: 6 }),
  );

  it.each<Partial<MazeOptions>>([
    { size: 5 },
    { size: 6, algorithm: 'division', start: at(2, 2), goal: at(3, 2) },
  ])('on %j', (options) => void puzzleOf([portals(), oneWay(), switches()], options));

  it('with coins and a door on the way', () => {
    const grid = puzzleOf([portals()], { size: 7, coins: 2, doors: 1 });
    expect(grid.items.map(({ kind }) => kind)).toEqual(['key', 'coin', 'coin']);
    const [{ from, to }] = grid.doors;
    expect(exitsOf(grid, from)).toContainEqual(expect.objectContaining({ to, door: 0 }));
    expect(solveMaze(grid)!.map(keyOf)).toEqual(expect.arrayContaining([from, to].map(keyOf)));
  });
});

it.each([
  ['cell', ({ to, board }) => !board.pieceAt('rock', to)],
  [
    'passage',
    ({ from, to, board }) => !board.pieceAt('rock', from, to) && !board.pieceAt('rock', to, from),
  ],
] as const)('makes puzzles of pieces on a %s that only stand in the way', (on, allows) => {
  const rules = [ruleThat({ pieces: { rock: { label: 'Rock', on, count: 3 } }, allows })];
  puzzleOf(rules, { size: 6 });
});

it('tells rocks from gates in a rule that has a state', () => {
  const { pieces, allows, ...rest } = definitionOf(switches());
  const rule = defineRule({
    ...rest,
    pieces: { ...pieces, rock: { label: 'Rock', on: 'cell', count: 2 } },
    allows: (step) => allows!(step) && !step.board.pieceAt('rock', step.to),
  });
  puzzleOf([rule], { size: 6 });
});

it('is checked by a judge that can fail', () => {
  const arrow = { kind: 'arrow', cell: at(0), to: at(0, 1) };
  const close = [at(0, 1), at(2, 0)].map((to) => ({ from: at(1, to.y), to }));
  const rules = [oneWay(), portals()];
  const grid = room(4, 2, {
    rules,
    goals: [at(1)],
    close: [...close, { from: at(1, 1), to: at(2, 1) }],
    pieces: [arrow, { kind: 'portal', cell: at(2), to: at(3) }],
  });
  expect(brokenPromises(grid, rules)).toEqual([
    'does not need oneWay',
    'does not need portals',
    'can strand the player',
    'has an idle portal',
    'has a sealed cell',
  ]);
});

it('gives one puzzle for a seed, 10 cells a side at a challenge of 0.3, whatever the order of the list', () => {
  const code = encodeMaze(generateMaze({ seed: 1, rules: [ice(), oneWay()] }));
  const rules = [oneWay(), undefined, ice()];
  expect(encodeMaze(generateMaze({ seed: '1', rules, size: 10, challenge: 0.3 }))).toBe(code);
  expect(encodeMaze(generateMaze({ seed: 2, rules }))).not.toBe(code);
});

it("gives one puzzle whatever the order of a rule's kinds", () => {
  const definition = definitionOf(switches());
  const pieces = Object.fromEntries(Object.entries(definition.pieces!).reverse());
  const [one, other] = [switches(), defineRule({ ...definition, pieces })].map((rule) =>
    encodeMaze(generateMaze({ seed: 1, size: 5, rules: [rule] })),
  );
  expect(other).toBe(one);
});

it('makes the plain maze for a list with no rule in it', () => {
  expect(generateMaze({ seed: 1, rules: [false] })).toEqual(generateMaze({ seed: 1 }));
});

it('tells levels where their boards must stop growing', () => {
  expect(mostCellsFor({ rules: five })).toBe(400);
  // 250 cells, 250 places for him, and 16 sets of coins make a million states.
  expect(mostCellsFor({ rules: [minotaur()], coins: 4 })).toBe(250);
});

it('makes the Minotaur the reason that a hard puzzle is long', () => {
  const grid = generateMaze({ seed: 1, rules: [minotaur()], challenge: 1 });
  const walls = editMaze(grid, { rules: [], pieces: [] });
  expect(solveTurns(grid)!.length).toBeGreaterThan(2 * solveTurns(walls)!.length);
});

it.each<[Partial<MazeOptions>, string]>([
  [{ size: 4 }, 'size must be from 25 to 400 cells in all with rules; got 16'],
  [{ size: 2048 }, 'size must be at most 400 cells in all with rules'],
  [{ size: 21, mask: ['X'] }, 'from 25 to 400 cells in all with rules; got 441'],
  [{ loops: 0.5 }, 'loops must be left out beside rules'],
  [{ weave: 0.5 }, 'weave must be left out beside rules'],
  [{ shape: 'triangle' }, 'With the rule "ice", shape must be one of "square", "hex"'],
  [{ goal: at(0) }, 'goal must be another cell than the start'],
  [{ rules: [portals({ count: 21 })] }, 'cells taken by "portal" must be at most'],
  [{ rules: [oneWay({ count: 41 })] }, 'passages taken by "arrow" must be at most'],
  [{ rules: [switches({ count: 14 })] }, 'the rule "switches" could have 1638400 states'],
  [{ rules: [ruleThat({})] }, 'No puzzle can need the rule "odd"'],
  [{ rules: [ruleThat({ allows: () => true, states: () => NaN })] }, '"odd" failed in states'],
  [{ rules: [ice as never] }, 'rules must be an array of rules, such as [ice()]'],
])('refuses %j before it begins', (options, cause) => {
  const refusal = refusalOf(() => generateMaze({ seed: 1, rules: [ice()], ...options }));
  expect([refusal.code, refusal.message]).toEqual([
    'invalid-option',
    expect.stringContaining(cause),
  ]);
});

it.each([
  [ruleThat({ allows: () => true }), 'that needs the rule "odd"'],
  [ruleThat({ allowsWin: () => false }), 'that can be won'],
])('says which promise it could not keep', (rule, cause) => {
  const refusal = refusalOf(() => generateMaze({ seed: 1, size: 5, rules: [rule] }));
  expect([refusal.code, refusal.message]).toEqual(['unsolvable', expect.stringContaining(cause)]);
});
