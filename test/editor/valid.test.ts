import fc from 'fast-check';
import {
  builtInRules,
  decodeMaze,
  editMaze,
  encodeMaze,
  oneWay,
  portals,
  switches,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { MISSING } from '../../src/core/board';
import { geometryOf } from '../../src/core/geometry';
import { createGrid, mazeOf } from '../../src/core/grid';
import { gestureFrom } from '../../src/editor/rules/gestures';
import { grow } from '../../src/editor/rules/grow';
import { isSameMaze } from '../../src/editor/rules/history';
import { bordersOf, resized } from '../../src/editor/rules/resize';
import { kindsOfRule } from '../../src/editor/rules/rule-pieces';
import { press } from '../../src/editor/rules/tools';
import { cleared } from '../../src/editor/rules/walls';
import { editedGrids, forAll } from '../core/arbitraries';
import { contentsOf, faultsOf } from '../support/invariants';

const gridOf = (maze) => createGrid({ ...maze, solid: maze.solid && maze.cells.includes(MISSING) });
const pieceTools = [portals(), oneWay(), switches()].flatMap((rule) =>
  kindsOfRule(rule).map(([kind, { on }]) => ({ rule, kind, on })),
);
const ACTS = [
  ...pieceTools,
  ...pieceTools,
  'link',
  'wall',
  'path',
  'door',
  'coin',
  'start',
  'erase',
  'grow',
  'resize',
  'resize',
];

function act(maze, tool, flag, ...places) {
  if (tool === 'grow') return grow(maze, 'a');
  const borders = bordersOf(maze.lattice);
  if (tool === 'resize') return resized(maze, borders[places[0][0] % borders.length], flag);
  const { width, height } = geometryOf(maze.lattice);
  const [from, to] = places.map(([x, y]) => [(x * width) / 100, (y * height) / 100]);
  const gesture = gestureFrom(maze, { tool, key: 0, erases: flag && tool === 'wall' }, from);
  gesture.move([to]);
  const intent = gesture.intentAt(to);
  return intent ? (intent.maze ?? press(maze, intent)) : maze;
}

it('keeps pieces valid through any edits, and a rule only while it has some', () => {
  const place = fc.tuple(fc.nat(100), fc.nat(100));
  const step = fc.noBias(fc.tuple(fc.constantFrom(...ACTS), fc.boolean(), place, place));
  let placed = 0;
  forAll(
    fc.tuple(editedGrids, fc.array(step, { minLength: 25, maxLength: 25 })),
    ([first, steps]) => {
      let grid = first;
      for (const each of steps) {
        const outcome = act(mazeOf(grid), ...each);
        if (typeof outcome !== 'string') grid = gridOf(outcome);
        // Both check every piece, item and door afresh.
        editMaze(grid, {});
        const copy = decodeMaze(encodeMaze(grid), { rules: builtInRules });
        expect(isSameMaze(mazeOf(copy), mazeOf(grid))).toBe(true);
        expect(!!mazeOf(grid).rules).toBe(grid.pieces.length > 0);
      }
      placed += grid.pieces.length;
      expect(faultsOf(editMaze(grid, { rules: [], pieces: [] }), 'valid')).toEqual([]);
      expect(cleared(mazeOf(grid)).rules).toBeUndefined();
    },
    60,
  );
  expect(placed).toBeGreaterThan(60);
});

it('gives back the same maze when it loses the cells that it has gained', () => {
  forAll(
    editedGrids,
    (grid) => {
      const maze = mazeOf(grid);
      for (const border of bordersOf(maze.lattice)) {
        const larger = resized(maze, border, true);
        expect(larger.cells.length).toBeGreaterThan(maze.cells.length);
        expect(faultsOf(gridOf(larger), 'valid')).toEqual([]);
        expect(contentsOf(gridOf(resized(larger, border, false)))).toEqual(contentsOf(grid));
      }
    },
    60,
  );
});
