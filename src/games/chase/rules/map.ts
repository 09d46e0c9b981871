import { arenaOf } from '../../../core/arena.js';
import { forEachInnerSide, sideId, toggleWall } from '../../../core/board.js';
import { checkChoice, checkNumber, checkSize, checkWhole } from '../../../core/checks.js';
import { unite } from '../../../core/disjoint-sets.js';
import { refuse } from '../../../core/error.js';
import { generateMaze } from '../../../core/generate.js';
import { openUntilConnected } from '../../../core/generators/kruskal.js';
import { createGrid, mazeOf, type Maze } from '../../../core/grid.js';
import { chance, createRandom, shuffle, type Random } from '../../../core/random.js';
import { square } from '../../../core/shapes/square.js';
import { searchFrom } from '../../../core/solvers/search.js';
import type { Cell, MazeGrid, Size } from '../../../core/types.js';

export const MAX_SIDE = 100;
export const MAX_MONSTERS = 100;

export const PELLET = 1;
export const POWER = 2;

export interface ChaseSetup {
  readonly size?: Size;
  readonly mode?: 'classic' | 'arcade';
  readonly layout?: 'open' | 'maze';
  readonly wallDensity?: number;
  readonly grid?: MazeGrid;
  readonly map?: string;
  readonly monsters?: number;
}

export const CHASE_DEFAULTS = {
  size: { cols: 19, rows: 15 },
  mode: 'classic',
  layout: 'open',
  wallDensity: 0.3,
  monsters: 4,
} as const;

/** A level as it begins. */
export interface ChaseMap {
  readonly grid: MazeGrid;
  /** The grid's walls, and the tunnels that a grid cannot hold. */
  readonly maze: Maze;
  /** The player can reach a tunnel. */
  readonly hasTunnels: boolean;
  /** What lies on each cell. A meal copies it, which costs less than the rest of a tick. */
  readonly pellets: Uint8Array;
  readonly pelletsLeft: number;
  readonly powers: readonly number[];
  /** Where each monster starts. */
  readonly homes: readonly number[];
}

export const apart = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Refuses options that `given` leaves no say. */
export function checkReplaced(setup: ChaseSetup, given: 'grid' | 'map'): void {
  const replaced: (keyof ChaseSetup)[] = ['size', 'layout', 'wallDensity'];
  if (given === 'map') replaced.push('grid', 'monsters');
  for (const name of replaced) {
    if (name in setup) refuse(name, `left out when ${given} is given`, setup[name]);
  }
}

function gridFor(setup: ChaseSetup, seed: string): MazeGrid {
  const { grid, size, layout, wallDensity } = { ...CHASE_DEFAULTS, ...setup };
  if (grid !== undefined) {
    checkReplaced(setup, 'grid');
    arenaOf(grid, 'the chase', MAX_SIDE);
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

/** Walls from the seed or the host's grid, with a pellet on every cell in reach. */
export function generateMap(setup: ChaseSetup, seed: string, random: Random): ChaseMap {
  const grid = gridFor(setup, seed);
  const maze = mazeOf(grid);
  const { cols, count, cellAt } = maze.lattice;
  const reachable = [...searchFrom(maze, [maze.start]).order.subarray(1)];
  // Monsters start in the third of the map that is farthest from the player.
  const room = ((reachable.length + 1) / 3) | 0;
  const wanted = checkWhole(
    'monsters, on this map,',
    setup.monsters ?? Math.min(room, CHASE_DEFAULTS.monsters),
    0,
    Math.min(room, MAX_MONSTERS),
  );
  // As the crow flies: a monster just behind a wall would be far to walk, but would not look it.
  const away = (cell: number): number => apart(cellAt(cell), grid.start);
  const farthest = [...reachable].sort((a, b) => away(b) - away(a) || a - b).slice(0, room);

  const pellets = new Uint8Array(count);
  for (const cell of reachable) pellets[cell] = PELLET;
  const corners =
    setup.mode === 'arcade' && reachable.length
      ? [0, cols - 1, count - cols, count - 1].map(cellAt)
      : [];
  const powers = corners.map((corner) =>
    reachable.reduce((best, cell) =>
      apart(cellAt(cell), corner) < apart(cellAt(best), corner) ? cell : best,
    ),
  );
  for (const cell of powers) pellets[cell] = POWER;
  return {
    grid,
    maze,
    hasTunnels: false,
    pellets,
    pelletsLeft: reachable.length,
    powers: [...new Set(powers)],
    homes: shuffle(random, farthest).slice(0, wanted),
  };
}
