import fc from 'fast-check';
import {
  directionsOf,
  exitsOf,
  generateMaze,
  parseMaze,
  solveMaze,
  verifyRoute,
  type Direction,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { keyOf } from '../support/invariants';
import { forAll, generatedGrids, grids } from './arbitraries';

const grid = parseMaze('S.#\n#.G\nG.#');
const WIN: Direction[] = ['right', 'down', 'right'];

it('names the moves of a path', () => {
  expect(directionsOf(grid, solveMaze(grid)!)).toEqual(WIN);
  expect(directionsOf(grid, [grid.start])).toEqual([]);
});

it('accepts the solution of any maze, and not one move less', () => {
  forAll(generatedGrids, (grid) => {
    const route = directionsOf(grid, solveMaze(grid)!);
    expect(verifyRoute(grid, route)).toBe(true);
    expect(verifyRoute(grid, route.slice(0, -1))).toBe(route.length === 0);
  });
});

it('accepts a random walk just when it ends on a goal', () => {
  forAll(fc.tuple(grids, fc.array(fc.nat(), { maxLength: 30 })), ([grid, picks]) => {
    let cell = grid.start;
    const route: Direction[] = [];
    for (const pick of picks) {
      const exits = exitsOf(grid, cell);
      if (!exits.length) break;
      route.push(exits[pick % exits.length].direction);
      cell = exits[pick % exits.length].to;
    }
    expect(verifyRoute(grid, route)).toBe(grid.goals.map(keyOf).includes(keyOf(cell)));
  });
});

it('accepts a detour, any goal, and no moves where the start is the goal', () => {
  expect(verifyRoute(grid, ['right', 'left', ...WIN])).toBe(true);
  expect(verifyRoute(grid, ['right', 'down', 'down', 'left'])).toBe(true);
  expect(verifyRoute(generateMaze({ seed: 1, size: 1 }), [])).toBe(true);
});

it.each<[string, unknown]>([
  ['a walk through a wall', ['down', 'down']],
  ['a bump on the way', ['up', ...WIN]],
  ['a bump at the end', [...WIN, 'right']],
  ['a walk past the goal', [...WIN, 'left']],
  ['no moves', []],
  ['upper case', ['RIGHT', 'DOWN', 'RIGHT']],
  ['numbers', [1, 2, 1]],
  ['nested moves', WIN.map((move) => [move])],
  ['a null move', [...WIN, null]],
  ['a sparse array', new Array(2 ** 32 - 1)],
  ['an object like an array', { ...WIN, length: 3 }],
  ['a string', WIN.join()],
  ['null', null],
  ['undefined', undefined],
])('gives false for %s', (_, route) => {
  expect(verifyRoute(grid, route as never)).toBe(false);
});

it('gives false for what is not a grid', () => {
  for (const other of [null, {}, 'grid', JSON.parse(JSON.stringify(grid))])
    expect(verifyRoute(other, WIN)).toBe(false);
});
