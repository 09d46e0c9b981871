import {
  blankMaze,
  editMaze,
  generateMaze,
  ice,
  exitsOf,
  parseMaze,
  portals,
  solveMaze,
  solveTurns,
  verifyRoute,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { createGrid, mazeOf } from '../../src/core/grid';
import { winningTurns } from '../../src/core/solvers/guide';
import { walkerAtStart } from '../../src/core/walk';
import { grow } from '../../src/editor/rules/grow';
import { press } from '../../src/editor/rules/tools';
import { answerOf } from '../../src/editor/useVerdict';
import { contentsOf, faultsOf, passagesOf } from '../support/invariants';

const cell = (x, y) => ({ x, y });
const passagesAlong = (way) => way.slice(1).map((to, at) => ({ from: way[at], to }));
/** Along the top and down the right. */
const WAY = Array.from({ length: 15 }, (_, at) => cell(Math.min(at, 7), Math.max(0, at - 7)));
const drawn = editMaze(blankMaze({ size: 8 }), { open: passagesAlong(WAY) });
const isOnWay = ({ x, y }) => y === 0 || x === 7;

function grownFrom(grid, count = 100) {
  const maze = mazeOf(grid);
  const answer = maze.rules && winningTurns(maze, walkerAtStart(maze));
  return Array.from({ length: count }, (_, seed) => createGrid(grow(maze, String(seed), answer)));
}
const withDoorAfter = (grid, x) =>
  createGrid(press(mazeOf(grid), { tool: 'door', key: 0, cell: x, edge: [x, 1] }));

it('joins a key that lies far off the way to the part before its door', () => {
  const items = [{ kind: 'key', door: 0, cell: cell(6, 6) }];
  for (const grown of grownFrom(editMaze(drawn, { doors: [passagesAlong(WAY)[1]], items }))) {
    expect([grown.items, solveMaze(grown)?.slice(-14)]).toEqual([items, WAY.slice(1)]);
    expect(passagesOf(grown)).toHaveLength(63);
  }
});

it('does so for four doors at once', () => {
  const doors = [1, 3, 5, 9].map((at) => passagesAlong(WAY)[at]);
  const cells = [cell(6, 6), cell(0, 7), cell(3, 3), cell(1, 1)];
  const items = cells.map((at, door) => ({ kind: 'key', door, cell: at }));
  for (const grown of grownFrom(editMaze(drawn, { doors, items }), 30))
    expect([grown.items, solveMaze(grown)?.at(-1)]).toEqual([items, cell(7, 7)]);
});

it.each([cell(0, 3), cell(0, 1), cell(6, 1)])(
  'keeps the drawn way the solution beside a second goal at %o',
  (goal) => {
    for (const grown of grownFrom(editMaze(drawn, { goals: [cell(7, 7), goal] })))
      expect([solveMaze(grown), passagesOf(grown).length]).toEqual([WAY, 63]);
  },
);

it('leaves a goal walled off where any way to it would be a short cut', () => {
  const way = [cell(0, 0), cell(1, 0), cell(1, 1), cell(1, 2), cell(0, 2), cell(0, 3)];
  const grid = editMaze(blankMaze({ size: 4 }), {
    open: passagesAlong(way),
    goals: [cell(0, 3), cell(0, 1)],
  });
  // From (0, 2) it would be as near as the drawn goal.
  for (const grown of grownFrom(grid, 5))
    expect([solveMaze(grown), passagesOf(grown).length]).toEqual([way, 14]);
});

it.each([0, 1, 5])('hides the key of a door after step %i off the drawn way', (x) => {
  const locked = withDoorAfter(drawn, x);
  for (const grown of grownFrom(locked, 30)) {
    expect(isOnWay(grown.items[0].cell)).toBe(false);
    expect(solveMaze(grown).length).toBeGreaterThan(WAY.length + 2);
  }
});

it('leaves a key where it was put, on the way or at the end of a side way', () => {
  const onWay = editMaze(withDoorAfter(drawn, 5), {
    items: [{ kind: 'key', door: 0, cell: cell(2, 0) }],
  });
  const side = passagesAlong([0, 1, 2, 3].map((y) => cell(0, y)));
  for (const grid of [onWay, withDoorAfter(editMaze(drawn, { open: side }), 1)])
    for (const grown of grownFrom(grid, 5)) expect(grown.items).toEqual(grid.items);
});

it.each([{}, { loops: 1 }, { shape: 'hex' }, { weave: 1 }])(
  'closes no passage of a finished maze with a loop: %o',
  (options) => {
    const grid = generateMaze({ seed: 1, size: 8, ...options });
    // No bridge lies on the border, so any of its walls can be opened.
    const border = passagesAlong(WAY).filter(
      ({ from, to }) =>
        !exitsOf(grid, from).some((exit) => exit.to.x === to.x && exit.to.y === to.y),
    );
    const looped = editMaze(grid, { open: border.slice(0, 1) });
    expect(passagesOf(looped).length).toBe(passagesOf(grid).length + 1);
    for (const grown of grownFrom(looped, 3)) expect(contentsOf(grown)).toEqual(contentsOf(looped));
  },
);

it('keeps the way through blocks the solution beside a second goal', () => {
  const rows = ['#########', '#S......#', ...Array(5).fill('#######.#'), '#######G#', '#########'];
  const grid = parseMaze(rows.with(3, '#G#####.#').join('\n'));
  for (const grown of grownFrom(grid, 10)) expect(solveMaze(grown)).toEqual(solveMaze(grid));
});

it('keeps the walls that stop the slides of a way over ice, and a portal needed', () => {
  const ways = [
    [cell(0, 0), cell(1, 0), cell(2, 0), cell(2, 1), cell(2, 2), cell(3, 2)],
    [cell(4, 5), cell(5, 5), cell(5, 6), cell(5, 7), cell(6, 7), cell(7, 7)],
  ];
  const pieces = [{ kind: 'portal', cell: cell(3, 2), to: cell(4, 5) }];
  for (const walls of ['all', 'none']) {
    const open = ways.flatMap(passagesAlong);
    const grid = editMaze(blankMaze({ size: 8, walls }), {
      open,
      rules: [ice(), portals()],
      pieces,
    });
    for (const grown of grownFrom(grid, 20)) {
      expect(verifyRoute(grown, solveTurns(grid))).toBe(true);
      expect(faultsOf(grown, 'valid')).toEqual([]);
      if (walls === 'all') expect(solveMaze(editMaze(grown, { rules: [], pieces: [] }))).toBeNull();
      else expect(passagesOf(grown)).toHaveLength(63);
    }
  }
});

it('has the answer to keep while the verdict is still being checked', () => {
  const grid = parseMaze('S..G', { rules: [ice()] });
  const maze = mazeOf(grid);
  expect(answerOf(maze, { maze, isChecking: true })?.map(({ turn }) => turn)).toEqual(['right']);
  expect(answerOf(maze, { maze, answer: null, gaveUp: true })).toBeUndefined();
});
