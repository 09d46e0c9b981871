import fc from 'fast-check';
import {
  analyzeMaze,
  blankMaze,
  cellsOf,
  decodeMaze,
  editMaze,
  encodeMaze,
  exitsOf,
  generateMaze,
  neighborsOf,
  parseMaze,
  solveMaze,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import {
  cellPassedUnder,
  contentsOf,
  faultsOf,
  fewestMoves,
  keyOf,
  refusalOf,
} from '../support/invariants';
import { forAll, generatedGrids, mazeOptions } from './arbitraries';

const at = (x, y) => ({ x, y });
const between = (a, b, c, d) => ({ from: at(a, b), to: at(c, d) });
const sidesOf = (grid) =>
  [...cellsOf(grid)]
    .flatMap((from) => neighborsOf(grid, from).map((to) => ({ from, to })))
    .filter(({ from, to }) => keyOf(from) < keyOf(to));
const isOpen = (grid, { from, to }) =>
  exitsOf(grid, from).some((exit) => keyOf(exit.to) === keyOf(to));

it('makes a blank grid with the cells and ends of a generated one, and all walls or none', () => {
  forAll(
    mazeOptions,
    (options) => {
      const generated = generateMaze(options);
      for (const walls of ['all', 'none'] as const) {
        const blank = blankMaze({ ...options, walls });
        expect([[...cellsOf(blank)], blank.start, blank.goals]).toEqual([
          [...cellsOf(generated)],
          generated.start,
          generated.goals,
        ]);
        expect(sidesOf(blank).filter((side) => isOpen(blank, side) === (walls === 'all'))).toEqual(
          [],
        );
      }
    },
    60,
  );
});

it('lists the cells that touch a cell, clockwise', () => {
  expect(neighborsOf(blankMaze({ size: 3 }), at(0, 1))).toEqual([at(0, 0), at(1, 1), at(0, 2)]);
  expect(neighborsOf(blankMaze({ shape: 'circle', size: 2 }), at(0, 0))).toHaveLength(6);
  expect(neighborsOf(parseMaze('S#\n.G'), at(0, 0))).toEqual([at(0, 1)]);
});

it('changes just the walls that are named, in a new grid that solves and survives a share code', () => {
  forAll(fc.tuple(generatedGrids, fc.infiniteStream(fc.noBias(fc.nat()))), ([grid, dice]) => {
    const before = contentsOf(grid);
    const [sides, cells] = [sidesOf(grid), [...cellsOf(grid)]];
    const rolls = sides.map(() => dice.next().value % 8);
    const anyCell = () => cells[dice.next().value % cells.length];
    const edited = editMaze(grid, {
      open: sides.filter((_, index) => rolls[index] === 0),
      close: sides.filter((_, index) => rolls[index] === 1),
      start: anyCell(),
      goals: [anyCell(), anyCell(), anyCell()],
    });
    expect(sides.map((side) => isOpen(edited, side))).toEqual(
      sides.map((side, index) => [true, false][rolls[index]] ?? isOpen(grid, side)),
    );
    expect(contentsOf(grid)).toEqual(before);
    expect(faultsOf(edited, 'valid')).toEqual([]);
    expect(analyzeMaze(edited).solutionMoves).toBe(fewestMoves(edited));
    expect(contentsOf(decodeMaze(encodeMaze(edited)))).toEqual(contentsOf(edited));
  });
});

it('places items and doors, which the solver then minds', () => {
  const corridor = blankMaze({ size: { cols: 5, rows: 1 }, walls: 'none' });
  const locked = editMaze(corridor, {
    start: at(2, 0),
    doors: [between(3, 0, 4, 0)],
    items: [{ kind: 'key', cell: at(0, 0), door: 0 }],
  });
  expect(solveMaze(locked).map(({ x }) => x)).toEqual([2, 1, 0, 1, 2, 3, 4]);
  expect(contentsOf(decodeMaze(encodeMaze(locked)))).toEqual(contentsOf(locked));
  expect(refusalOf(() => editMaze(locked, { close: locked.doors })).message).toContain(
    'each door in an open passage',
  );
  expect(solveMaze(editMaze(locked, { close: locked.doors, doors: [], items: [] }))).toBeNull();
});

const blank = blankMaze({ size: 3 });

it.each([
  [
    blank,
    { open: [between(0, 0, 1, 1)] },
    'Cannot open (0, 0) to (1, 1): these cells do not touch.',
  ],
  [blank, { close: [between(0, 0, 0, 0)] }, 'do not touch'],
  [blank, { open: [between(2, 0, 3, 0)] }, 'open: to must be a cell'],
  [blank, { open: between(0, 0, 1, 0) }, 'open must be an array'],
  [blank, { open: [null] }, 'open: from must be a cell'],
  [blank, { goals: [] }, 'at least one cell'],
  [blank, { items: [{ kind: 'gem', cell: at(1, 1) }] }, 'An item must be'],
  [blank, { items: [{ kind: 'coin', cell: at(0, 0) }] }, 'not the start or a goal'],
  [blank, { items: [{ kind: 'key', cell: at(1, 0), door: 0 }] }, 'one key for each door'],
  [blank, null, 'edit must be an object'],
  [parseMaze('S.#\n#.G'), { close: [between(0, 0, 1, 0)] }, 'a grid of blocks has no thin walls'],
  [parseMaze('S.#\n#.G'), { open: [between(1, 0, 2, 0)] }, '(2, 0) is a block'],
])('refuses an edit, and names the cause: %#', (grid, edit, message) => {
  expect(refusalOf(() => editMaze(grid, edit)).message).toContain(message);
});

it('leaves the ways over and under a bridge as they are', () => {
  const grid = generateMaze({ seed: 1, size: 8, weave: 1 });
  const under = [...cellsOf(grid)]
    .flatMap((from) => exitsOf(grid, from).map(({ to }) => ({ from, to })))
    .find(({ from, to }) => cellPassedUnder(grid, from, to));
  const deck = cellPassedUnder(grid, under.from, under.to);
  for (const edit of [
    { close: [under] },
    { open: [{ from: under.from, to: deck }] },
    { close: [{ from: deck, to: exitsOf(grid, deck)[0].to }] },
  ])
    expect(refusalOf(() => editMaze(grid, edit)).message).toContain('bridge');
  expect(encodeMaze(editMaze(grid, { open: [under] }))).toBe(encodeMaze(grid));
});
