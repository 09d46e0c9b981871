// The ways in which Grow opens walls and digs away blocks. None of them makes a loop, and so none a shorter way.
import {
  cellThrough,
  exists,
  forEachInnerSide,
  isBridge,
  isOpen,
  openSlots,
  toggleWall,
  withoutWalls,
} from '../../core/board.js';
import { rootOf, unite, type DisjointSets } from '../../core/disjoint-sets.js';
import { doorBetween, type Maze } from '../../core/grid.js';
import { below, chance, shuffle, type Random } from '../../core/random.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import { searchFrom } from '../../core/solvers/search.js';
import type { Edge } from './outcome.js';
import { copyOf } from './walls.js';

/** The share of drawn cells from which a false turning sets out. */
const TURNINGS = 0.3;

/** A maze whose walls are being changed in place. */
export interface Growth {
  readonly maze: Maze;
  /** The cells that are joined so far. */
  readonly sets: DisjointSets;
  readonly random: Random;
}

export type MayOpen = (cell: number, slot: number, other: number) => boolean;

/** Unites the cells of every passage but those that `parts` names. */
export function setsOf(maze: Maze, parts?: (cell: number, other: number) => boolean): DisjointSets {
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
function wander({ lattice }: Maze, from: number[], random: Random, enter: MayOpen): void {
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

export const allCells = (maze: Maze): number[] =>
  [...maze.cells.keys()].filter((cell) => exists(maze, cell));

const canOpen = (maze: Maze, cell: number, other: number): boolean =>
  exists(maze, other) && !isBridge(maze, cell) && !isBridge(maze, other);

/** Opens a side if it parts cells that are not joined yet. */
export function joinAt({ maze, sets }: Growth, cell: number, slot: number): boolean {
  const other = maze.lattice.neighbor(cell, slot);
  if (!canOpen(maze, cell, other) || isOpen(maze, cell, slot) || !unite(sets, cell, other))
    return false;
  toggleWall(maze, cell, slot);
  return true;
}

/** Opens sides that `mayOpen` allows until no more can be joined. */
export function join(growth: Growth, mayOpen: MayOpen): void {
  const { maze, random } = growth;
  const enter: MayOpen = (cell, slot, other) =>
    mayOpen(cell, slot, other) && joinAt(growth, cell, slot);
  wander(maze, [...searchFrom(maze, [maze.start]).order], random, enter);
  wander(maze, allCells(maze), random, enter);
}

/** Carves a winding corridor from one of some joined cells to a cell that is not joined to them, if there is room for one. */
export function lead(
  growth: Growth,
  from: ArrayLike<number>,
  to: number,
  mayOpen: MayOpen,
): boolean {
  const { maze, sets, random } = growth;
  const { lattice } = maze;
  const joined = rootOf(sets, from[0]);
  const cameBy = new Map<number, Edge>();
  const frontier = Array.from(from);
  while (frontier.length && !cameBy.has(to)) {
    const picked = below(random, frontier.length);
    const cell = frontier[picked];
    frontier[picked] = frontier.at(-1)!;
    frontier.pop();
    for (const slot of slotsOf(lattice)) {
      const other = lattice.neighbor(cell, slot);
      if (!canOpen(maze, cell, other) || cameBy.has(other) || rootOf(sets, other) === joined)
        continue;
      if (!isOpen(maze, cell, slot) && !mayOpen(cell, slot, other)) continue;
      cameBy.set(other, [cell, slot]);
      frontier.push(other);
    }
  }
  for (let edge = cameBy.get(to); edge; edge = cameBy.get(edge[0])) joinAt(growth, ...edge);
  return cameBy.has(to);
}

/** Puts up walls until no loop is left, but in doors, bridges and passages that `stay`. What could be reached still can. */
export function withoutLoops(
  maze: Maze,
  random: Random,
  stay: (cell: number, other: number) => boolean,
): Maze {
  const next = copyOf(maze);
  const isDoor = (cell: number, other: number): boolean => doorBetween(maze, cell, other) >= 0;
  forEachInnerSide(maze, (cell, slot, other) => {
    const stays =
      isDoor(cell, other) || isBridge(maze, cell) || isBridge(maze, other) || stay(cell, other);
    if (isOpen(maze, cell, slot) && !stays) toggleWall(next, cell, slot);
  });
  join({ maze: next, sets: setsOf(next, isDoor), random }, (cell, slot) =>
    isOpen(maze, cell, slot),
  );
  return next;
}

/** Digs away the blocks that would join no two cells that are joined already. The border stays. */
export function dig({ maze, sets, random }: Growth, from: number[], mayOpen: MayOpen): void {
  const { lattice } = maze;
  wander(maze, from, random, (_from, _slot, cell) => {
    const around = [0, 1, 2, 3].map((slot) => lattice.neighbor(cell, slot));
    if (exists(maze, cell) || around.includes(-1)) return false;
    if (around.some((other, slot) => exists(maze, other) && !mayOpen(other, slot ^ 2, cell)))
      return false;
    const floors = around.filter((other) => exists(maze, other));
    // A corner that touches floor with no way between would look like a gap.
    const touchesCorner = around.some((other, slot) => {
      const turned = around[(slot + 1) % 4];
      return exists(maze, other + turned - cell) && !exists(maze, other) && !exists(maze, turned);
    });
    const pieces = new Set(floors.map((other) => rootOf(sets, other)));
    if (touchesCorner || pieces.size < floors.length) return false;
    maze.cells[cell] = 0;
    for (const other of floors) unite(sets, cell, other);
    return true;
  });
  maze.cells.set(withoutWalls(maze).cells);
}
