import fc from 'fast-check';
import {
  analyzeMaze,
  blankMaze,
  decodeMaze,
  encodeMaze,
  generateMaze,
  solveMaze,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { MISSING } from '../../src/core/board';
import { DIRECTIONS } from '../../src/core/direction';
import { geometryOf } from '../../src/core/geometry';
import { createGrid, mazeOf } from '../../src/core/grid';
import { cellNear, edgeNear, isEditable } from '../../src/editor/rules/aim';
import { cursorAfter, slotFor } from '../../src/editor/rules/cursor';
import { dragTo } from '../../src/editor/rules/drag';
import { grow } from '../../src/editor/rules/grow';
import { canBeWon, cutOffCells } from '../../src/editor/rules/reach';
import { press, TOOLS } from '../../src/editor/rules/tools';
import { cleared } from '../../src/editor/rules/walls';
import { editedGrids, forAll, generatedGrids, mazeOptions } from '../core/arbitraries';
import {
  contentsOf,
  faultsOf,
  fewestWinningMoves,
  passagesOf,
  SHAPES,
} from '../support/invariants';

const gridOf = (maze) => createGrid({ ...maze, solid: maze.solid && maze.cells.includes(MISSING) });

it('leaves a sound grid after any presses and drags, and knows whether it can be won', () => {
  const place = fc.tuple(fc.integer({ min: -10, max: 110 }), fc.integer({ min: -10, max: 110 }));
  const act = fc.noBias(
    fc.tuple(fc.constantFrom(...TOOLS, 'carve', 'build', 'grow', 'door'), place, place),
  );
  forAll(
    fc.tuple(editedGrids, fc.array(act, { minLength: 25, maxLength: 25 })),
    ([grid, acts]) => {
      let maze = mazeOf(grid);
      const before = contentsOf(grid);
      const { width, height } = geometryOf(maze.lattice);
      for (const [tool, ...places] of acts) {
        const [point, to] = places.map(([x, y]) => [(x * width) / 100, (y * height) / 100]);
        const cell = cellNear(maze, point);
        const outcome =
          tool === 'grow'
            ? grow(maze, 'a')
            : tool === 'carve' || tool === 'build'
              ? dragTo({ maze, point }, to, tool === 'carve' ? 'path' : 'wall').maze
              : cell === undefined
                ? maze
                : press(maze, { tool, key: 0, cell, edge: edgeNear(maze, point, tool) });
        if (typeof outcome !== 'string') maze = mazeOf(gridOf(outcome));
        const edited = gridOf(maze);
        expect(contentsOf(decodeMaze(encodeMaze(edited)))).toEqual(contentsOf(edited));
      }
      expect(faultsOf(gridOf(maze), 'valid')).toEqual([]);
      expect(canBeWon(maze, cutOffCells(maze))).toBe(fewestWinningMoves(gridOf(maze)) !== null);
      expect(contentsOf(grid)).toEqual(before);
      expect(faultsOf(gridOf(cleared(maze)), 'valid')).toEqual([]);
    },
    50,
  );
});

it('carves the way that a drag takes, and grows a perfect maze whose solution is that way', () => {
  forAll(mazeOptions, (options) => {
    const way = solveMaze(generateMaze(options));
    const blank = mazeOf(blankMaze(options));
    const points = way.map(({ x, y }) =>
      geometryOf(blank.lattice).center(blank.lattice.indexOf(x, y)),
    );
    const drawn = points.reduce((drag, to) => dragTo(drag, to, 'path'), {
      maze: blank,
      point: points[0],
    }).maze;
    expect(passagesOf(gridOf(drawn)).length).toBe(way.length - 1);
    const grown = gridOf(grow(drawn, String(options.seed)));
    expect(faultsOf(grown, 'perfect')).toEqual([]);
    expect(solveMaze(grown)).toEqual(way);
  });
});

it.each(SHAPES)(
  'builds the wall that a drag follows on %s cells, and grows a maze that keeps it',
  (shape) => {
    const field = mazeOf(blankMaze({ shape, size: 6, walls: 'none' }));
    const cell = field.lattice.indexOf(2, 2);
    const sides = [0, 1, 2, 3, 4, 5].slice(0, field.lattice.slots).flatMap((slot) => {
      const side = geometryOf(field.lattice).side(cell, slot);
      return side ? [side] : [];
    });
    const walled = sides
      .slice(1)
      .reduce((drag, [, to]) => dragTo(drag, to, 'wall'), { maze: field, point: sides[1][0] }).maze;
    expect(passagesOf(gridOf(field)).length - passagesOf(gridOf(walled)).length).toBe(
      sides.length - 1,
    );
    const grown = grow(walled, 'a');
    expect(faultsOf(gridOf(grown), 'perfect')).toEqual([]);
    expect(grown.cells[cell]).toBe(walled.cells[cell]);
  },
);

it('grows many false turnings off a drawn way', () => {
  const blank = mazeOf(blankMaze({ size: 14 }));
  const corners = [
    [13.5, 0.5],
    [13.5, 13.5],
  ];
  const drawn = corners.reduce((drag, to) => dragTo(drag, to, 'path'), {
    maze: blank,
    point: [0.5, 0.5],
  }).maze;
  for (const seed of 'abcde')
    expect(analyzeMaze(gridOf(grow(drawn, seed))).decisions).toBeGreaterThan(3);
});

it('lets the keys reach every cell, and every side of it', () => {
  forAll(
    generatedGrids,
    (grid) => {
      const maze = mazeOf(grid);
      const { lattice } = maze;
      const reached = new Set([maze.start]);
      for (const cell of reached) {
        for (const direction of lattice.hasDiagonals ? DIRECTIONS : lattice.directions)
          reached.add(cursorAfter(maze, cell, direction));
        for (let slot = 0; slot < lattice.slots; slot++) {
          if (lattice.neighbor(cell, slot) >= 0)
            expect(slotFor(maze, cell, lattice.direction(cell, slot))).toBe(slot);
        }
      }
      expect(reached.size).toBe(maze.cells.filter((_, cell) => isEditable(maze, cell)).length);
    },
    60,
  );
});

const dragged = (maze, tool, point, ...rest) =>
  rest.reduce((drag, to) => dragTo(drag, to, tool), { maze, point }).maze;
const pressed = (maze, tool, point) =>
  press(maze, { tool, key: 0, cell: cellNear(maze, point), edge: edgeNear(maze, point, tool) });

it('grows a maze in and round a closed shape in an open field', () => {
  const field = mazeOf(blankMaze({ size: 10, walls: 'none' }));
  const boxed = dragged(field, 'wall', [3, 3], [6, 3], [6, 6], [3, 6], [3, 3]);
  expect(cutOffCells(boxed).filter(Boolean)).toHaveLength(9);
  expect(faultsOf(gridOf(grow(boxed, 'a')), 'perfect')).toEqual([]);
});

it('keeps the key of a door on the first passage in reach, and erases what is under the pointer', () => {
  const way = dragged(mazeOf(blankMaze({ size: 6 })), 'path', [0.5, 0.5], [5.5, 0.5], [5.5, 5.5]);
  const locked = pressed(pressed(way, 'door', [1, 0.5]), 'coin', [1.5, 0.5]);
  for (const seed of 'abc') expect(solveMaze(gridOf(grow(locked, seed)))).not.toBeNull();
  const kindsLeft = (point) =>
    gridOf(pressed(locked, 'erase', point)).items.map(({ kind }) => kind);
  expect([kindsLeft([1.05, 0.5]), kindsLeft([1.4, 0.5])]).toEqual([['coin'], ['key']]);
});
