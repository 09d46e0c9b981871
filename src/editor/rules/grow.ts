import {
  cellThrough,
  exists,
  forEachInnerSide,
  isBridge,
  isOpen,
  openSlots,
  passageCount,
  toggleWall,
  withoutWalls,
} from '../../core/board.js';
import { rootOf, unite, type DisjointSets } from '../../core/disjoint-sets.js';
import { doorBetween, type Maze } from '../../core/grid.js';
import { below, chance, createRandom, shuffle, type Random } from '../../core/random.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import { searchFrom } from '../../core/solvers/search.js';
import { canBeWon, cutOffCells } from './reach.js';
import { piecesBetween } from './rule-pieces.js';
import { copyOf } from './walls.js';

/** A key may land behind its own door, so there are several tries. */
const TRIES = 24;
/** The share of drawn cells from which a false turning sets out. */
const TURNINGS = 0.3;

/** Unites the cells of every passage but those that `parts` names. */
function setsOf(maze: Maze, parts?: (cell: number, other: number) => boolean): DisjointSets {
  const sets = new Int32Array(maze.cells.length);
  for (let cell = 0; cell < sets.length; cell++) {
    for (const slot of openSlots(maze, cell)) {
      const other = cellThrough(maze, cell, slot);
      if (!parts?.(cell, other)) unite(sets, cell, other);
    }
  }
  return sets;
}

/**
 * Takes winding walks from the cells reached so far. `enter` opens a side if it may. Short turnings
 * off the drawn way come first, since one long walk beside it would leave no room for any.
 */
function wander(
  { lattice }: Maze,
  from: number[],
  random: Random,
  enter: (cell: number, slot: number, other: number) => boolean,
): void {
  const slots = slotsOf(lattice);
  const [reached, active] = [new Set(from), [...from]];
  /** Gives the cell on which it ends. */
  function walk(cell: number, steps: number): number {
    while (steps--) {
      const slot = shuffle(random, slots).find((each) => {
        const other = lattice.neighbor(cell, each);
        return other >= 0 && enter(cell, each, other);
      });
      if (slot === undefined) break;
      cell = lattice.neighbor(cell, slot);
      if (!reached.has(cell)) active.push(cell);
      reached.add(cell);
    }
    return cell;
  }
  const length = Math.ceil(Math.sqrt(lattice.count));
  const tips = from.filter(() => chance(random, TURNINGS)).map((cell) => walk(cell, 2));
  for (const tip of shuffle(random, tips)) walk(tip, length);
  while (active.length) {
    const picked = below(random, active.length);
    if (walk(active[picked], length) !== active[picked]) continue;
    active[picked] = active.at(-1)!;
    active.pop();
  }
}

const allCells = (maze: Maze): number[] =>
  [...maze.cells.keys()].filter((cell) => exists(maze, cell));

/** Opens sides that `mayOpen` allows until no more can be joined. It makes no loop, so no shorter way. */
function join(
  maze: Maze,
  sets: DisjointSets,
  random: Random,
  mayOpen: (cell: number, slot: number) => boolean,
): Maze {
  const enter = (cell: number, slot: number, other: number): boolean => {
    if (!exists(maze, other) || isBridge(maze, cell) || isBridge(maze, other)) return false;
    if (isOpen(maze, cell, slot) || !mayOpen(cell, slot) || !unite(sets, cell, other)) return false;
    toggleWall(maze, cell, slot);
    return true;
  };
  wander(maze, [...searchFrom(maze, [maze.start]).order], random, enter);
  wander(maze, allCells(maze), random, enter);
  return maze;
}

/** Puts up walls until no loop is left, and keeps doors and bridges. What could be reached still can. */
function withoutLoops(maze: Maze, random: Random): Maze {
  const next = copyOf(maze);
  const isDoor = (cell: number, other: number): boolean => doorBetween(maze, cell, other) >= 0;
  forEachInnerSide(maze, (cell, slot, other) => {
    const stays =
      isDoor(cell, other) ||
      piecesBetween(maze, cell, other).length > 0 ||
      isBridge(maze, cell) ||
      isBridge(maze, other);
    if (isOpen(maze, cell, slot) && !stays) toggleWall(next, cell, slot);
  });
  return join(next, setsOf(next, isDoor), random, (cell, slot) => isOpen(maze, cell, slot));
}

/** Digs away the blocks that would join no two cells that are joined already. The border stays. */
function dig(maze: Maze, random: Random): Maze {
  const { lattice } = maze;
  const next = copyOf(maze);
  const sets = setsOf(maze);
  wander(maze, allCells(maze), random, (_from, _slot, cell) => {
    const around = [0, 1, 2, 3].map((slot) => lattice.neighbor(cell, slot));
    if (exists(next, cell) || around.includes(-1)) return false;
    const floors = around.filter((other) => exists(next, other));
    // A corner that touches floor with no way between would look like a gap.
    const touchesCorner = around.some((other, slot) => {
      const turned = around[(slot + 1) % 4];
      return exists(next, other + turned - cell) && !exists(next, other) && !exists(next, turned);
    });
    const pieces = new Set(floors.map((other) => rootOf(sets, other)));
    if (touchesCorner || pieces.size < floors.length) return false;
    next.cells[cell] = 0;
    for (const other of floors) unite(sets, cell, other);
    return true;
  });
  return { ...next, cells: withoutWalls(next).cells };
}

/**
 * A maze round what has been drawn. Cells that are walled off are joined to it, and every drawn
 * passage stays. In a field that is more open than a maze, the walls are the drawing: more are added.
 */
export function grow(maze: Maze, seed: string): Maze {
  const random = createRandom(seed, 'grow');
  const cells = allCells(maze);
  // Each passage is counted from both ends, and a perfect maze has one fewer than cells.
  const isField =
    cells.reduce((sum, cell) => sum + passageCount(maze, cell), 0) >= 2 * cells.length;
  for (let tries = 1; ; tries++) {
    const grown = maze.solid
      ? dig(maze, random)
      : join(copyOf(maze), setsOf(maze), random, () => true);
    if (tries === TRIES || canBeWon(grown, cutOffCells(grown)))
      return isField && !maze.solid ? withoutLoops(grown, random) : grown;
  }
}
