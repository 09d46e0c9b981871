import { generateMaze, mazeToSvg } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { BRIDGE } from '../../src/core/board';
import { doorArt, itemArt } from '../../src/core/geometry/items';
import { routePath, wallsPath } from '../../src/core/geometry/paths';
import { walkPath } from '../../src/core/geometry/walk-path';
import { mazeOf } from '../../src/core/grid';
import { square } from '../../src/core/shapes/square';
import { editedGrids, forAll } from './arbitraries';

it('draws every item and door with sound numbers, on any grid', () => {
  forAll(editedGrids, (grid) => {
    const svg = mazeToSvg(grid, { showSolution: true });
    const count = (part: string): number => svg.split(`data-part="${part}"`).length - 1;
    const doors = grid.doors.length;
    expect(['coin', 'key', 'door'].map(count)).toEqual([
      grid.items.length - doors,
      2 * doors,
      4 * doors,
    ]);
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  });
});

it('gives a key and its door one colour and one outline, which no other pair has', () => {
  const maze = mazeOf(generateMaze({ seed: 1, doors: 4 }));
  const [keys, doors] = [
    (door: number) => itemArt({ kind: 'key', door }),
    (door: number) => doorArt(maze, door),
  ].map((artOf) =>
    [0, 1, 2, 3].map((door) => {
      const { stroke, d } = artOf(door).at(-1)!;
      // The emblem is smaller on a lock, so sizes are left out.
      return [stroke, d.slice(d.search(/[a-z]/)).replace(/[^a-z]/g, '')];
    }),
  );
  expect(keys).toEqual(doors);
  expect(new Set(keys.flat()).size).toBe(8);
});

it('keeps a walk that doubles back to the right, and any other in the middle', () => {
  const lattice = square(3, 2);
  expect(walkPath(lattice, [0, 1, 4])).toBe(routePath(lattice, [0, 1, 4]));
  const [line, ...arrowheads] = walkPath(lattice, [0, 1, 2, 1, 4]).split(/(?=M)/);
  expect(line).toBe('M0.5 0.62L1.5 0.62L2.5 0.62A0.12 0.12 0 0 0 2.5 0.38L1.38 0.38L1.38 1.5');
  expect(arrowheads).toHaveLength(1);
});

it('leaves a gap in a line that goes under a bridge, and in no other', () => {
  expect(routePath(square(3, 3), [3, 5])).toBe('M0.5 1.5L1 1.5M2 1.5L2.5 1.5');
  expect(routePath(square(2, 2), [0, 2])).toBe('M0.5 0.5L0.5 1.5');
});

it('draws a bridge as two rails in its own box, with no wall across either passage', () => {
  // Only the cells of the crossing have passages, and the deck runs up and down.
  const cells = Uint8Array.of(0, 4, 0, 2, BRIDGE | 5, 8, 0, 1, 0);
  const path = wallsPath({ lattice: square(3, 3), cells }, [1, 1, 2, 2]);
  expect(path).toContain('L1.24 0.86L1.24 2.14');
  expect(path).toContain('L1.76 0.86L1.76 2.14');
  expect(path).not.toMatch(/[hv]/);
});
