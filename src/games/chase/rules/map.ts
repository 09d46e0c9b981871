import { forEachInnerSide, hasBridges, sideId, toggleWall } from '../../../core/board.js';
import { checkChoice, checkNumber, checkSize } from '../../../core/checks.js';
import { unite } from '../../../core/disjoint-sets.js';
import { MazeError, refuse } from '../../../core/error.js';
import { generateMaze } from '../../../core/generate.js';
import { openUntilConnected } from '../../../core/generators/kruskal.js';
import { createGrid, mazeOf } from '../../../core/grid.js';
import { chance, createRandom, shuffle } from '../../../core/random.js';
import { square } from '../../../core/shapes/square.js';
import type { MazeGrid, Size } from '../../../core/types.js';

const MAX_SIDE = 100;

export interface ChaseSetup {
  readonly size?: Size;
  readonly mode?: 'classic' | 'arcade';
  readonly layout?: 'open' | 'maze';
  readonly wallDensity?: number;
  readonly grid?: MazeGrid;
  readonly monsters?: number;
}

export const CHASE_DEFAULTS = {
  size: { cols: 19, rows: 15 },
  mode: 'classic',
  layout: 'open',
  wallDensity: 0.3,
  monsters: 4,
} as const;

export function mapFor(setup: ChaseSetup, seed: string): MazeGrid {
  const { grid, size, layout, wallDensity } = { ...CHASE_DEFAULTS, ...setup };
  if (grid !== undefined) {
    for (const name of ['size', 'layout', 'wallDensity'] as const) {
      if (name in setup) refuse(name, 'left out when grid is given', setup[name]);
    }
    checkChoice('grid.shape', mazeOf(grid).lattice.shape, ['square']);
    if (hasBridges(mazeOf(grid)))
      throw new MazeError(
        'invalid-option',
        'grid has bridges, which the chase cannot play. Make it without weave.',
      );
    if (mazeOf(grid).rules)
      throw new MazeError('invalid-option', 'grid has rules, which the chase cannot play.');
    const { cols, rows } = grid;
    if (cols > MAX_SIDE || rows > MAX_SIDE)
      refuse('grid', `at most ${MAX_SIDE} cells a side`, { cols, rows });
    return grid;
  }
  const [cols, rows] = checkSize(size, 5, MAX_SIDE);
  checkChoice('layout', layout, ['open', 'maze']);
  checkNumber('wallDensity', wallDensity, 0, 1);
  const start = { x: cols >> 1, y: rows >> 1 };
  if (layout === 'maze') return generateMaze({ seed, size, loops: 1, start });

  const random = createRandom(seed, 'chase map');
  const board = { lattice: square(cols, rows), cells: new Uint8Array(cols * rows) };
  const sets = new Int32Array(cols * rows);
  const walls: number[] = [];
  forEachInnerSide(board, (cell, slot, other) => {
    if (chance(random, wallDensity)) {
      walls.push(sideId(cell, slot));
    } else {
      toggleWall(board, cell, slot);
      unite(sets, cell, other);
    }
  });
  // A wall falls only if it parts two regions, so one pass opens the fewest that leave none sealed off.
  openUntilConnected(board, shuffle(random, walls), sets);
  return createGrid({ ...board, start: start.y * cols + start.x, goals: [cols * rows - 1] });
}
