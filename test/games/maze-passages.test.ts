import { cellsOf, exitsOf, generateMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { geometryOf } from '../../src/core/geometry';
import { directionOfDrag, directionOfSwipe } from '../../src/games/maze/pointing';
import { begin, stepOf } from '../../src/games/maze/rules/state';
import { step } from '../../src/games/maze/rules/step';
import { headingOf } from '../../src/core/geometry/geometry';

test.each(['square', 'hex', 'triangle', 'circle'])(
  'every passage of a %s maze is taken by its key, and by a swipe or a drag towards the cell beyond',
  (shape) => {
    const grid = generateMaze({ seed: 'a', shape, size: 14, loops: 1, algorithm: 'prim' });
    const fresh = begin(grid);
    const { lattice } = fresh.maze;
    const centerOf = ({ x, y }) => geometryOf(lattice).center(lattice.indexOf(x, y));
    for (const cell of cellsOf(grid)) {
      const state = {
        ...fresh,
        step: stepOf(fresh.maze, { cell: lattice.indexOf(cell.x, cell.y), held: 0 }),
      };
      for (const { direction, to } of exitsOf(grid, cell)) {
        expect(lattice.directions).toContain(direction);
        expect(step(state, { type: 'move', direction }, () => {}).step.position).toEqual(to);
        expect(directionOfSwipe(state, headingOf(centerOf(cell), centerOf(to)))).toBe(direction);
        expect(directionOfDrag(state, centerOf(to))).toBe(direction);
      }
    }
  },
);
