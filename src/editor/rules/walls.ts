import {
  cellThrough,
  exists,
  forEachInnerSide,
  isBridge,
  isOpen,
  MISSING,
  slotBetween,
  toggleBridge,
  toggleWall,
  withoutWalls,
} from '../../core/board.js';
import { unite } from '../../core/disjoint-sets.js';
import type { Door, Maze } from '../../core/grid.js';
import { slotToward } from '../../core/shapes/lattice.js';
import { slotUnder } from '../../core/weave.js';
import type { Edge, Outcome } from './outcome.js';
import { isTaken, withoutDoor } from './ends-and-items.js';
import { withoutPieces, withoutStrayPieces } from './rule-pieces.js';

/** A copy whose walls may be changed. */
export const copyOf = (maze: Maze): Maze => ({
  ...maze,
  cells: maze.cells.slice(),
  perfect: false,
});

/** A door goes, with its key, when its passage does, and so does a piece. */
function withoutStrays(maze: Maze): Maze {
  const stray = maze.doors?.findIndex((door) => slotBetween(maze, ...door) < 0) ?? -1;
  return stray < 0 ? withoutStrayPieces(maze) : withoutStrays(withoutDoor(maze, stray));
}

export function setWall(maze: Maze, [cell, slot]: Edge, stands: boolean): Outcome {
  const other = maze.lattice.neighbor(cell, slot);
  if (!exists(maze, other)) return 'outerWall';
  if (isBridge(maze, cell) || isBridge(maze, other)) return 'bridgeWall';
  if (isOpen(maze, cell, slot) !== stands) return maze;
  const next = copyOf(maze);
  toggleWall(next, cell, slot);
  return withoutStrays(next);
}

export const flipWall = (maze: Maze, edge: Edge): Outcome =>
  setWall(maze, edge, isOpen(maze, ...edge));

/** The ends of the open passage at a side, if there is one. Beside a bridge, only one of the two cells is an end. */
export function passageAt(maze: Maze, [cell, slot]: Edge): Door | undefined {
  if (isOpen(maze, cell, slot)) return [cell, cellThrough(maze, cell, slot)];
  const other = maze.lattice.neighbor(cell, slot);
  if (!exists(maze, other)) return;
  const back = slotToward(maze.lattice, other, cell);
  return isOpen(maze, other, back) ? [other, cellThrough(maze, other, back)] : undefined;
}

/** The maze with a passage at a side, for something to be put in it. */
export function opened(maze: Maze, edge: Edge): Outcome {
  if (passageAt(maze, edge)) return maze;
  return maze.solid ? 'needsFloor' : setWall(maze, edge, false);
}

/** In a grid of blocks, whole cells are the walls. */
export function setBlock(maze: Maze, cell: number, stands: boolean): Outcome {
  if (exists(maze, cell) !== stands) return maze;
  if (isTaken(maze, cell)) return 'cellTaken';
  const { lattice } = maze;
  const next = copyOf(maze);
  if (!stands) next.cells[cell] = 0;
  for (let slot = 0; slot < lattice.slots; slot++) {
    if (exists(next, lattice.neighbor(cell, slot))) toggleWall(next, cell, slot);
  }
  if (stands) next.cells[cell] = MISSING;
  return withoutStrays(next);
}

/** Fills in the passage under a bridge. */
export function withoutBridge(maze: Maze, cell: number): Maze {
  const next = copyOf(maze);
  toggleBridge(next, cell, slotUnder(maze, cell));
  return withoutStrays(next);
}

/**
 * Whether the walls are the drawing, and not the passages. That is so where thin walls leave more
 * than half of the loops that there would be without any.
 */
export function isMostlyOpen(maze: Maze): boolean {
  const [joined, touching] = [0, 1].map(() => new Int32Array(maze.cells.length));
  let [loops, mostLoops] = [0, 0];
  forEachInnerSide(maze, (cell, slot, other) => {
    if (!unite(touching, cell, other)) mostLoops++;
    if (isOpen(maze, cell, slot) && !unite(joined, cell, cellThrough(maze, cell, slot))) loops++;
  });
  return !maze.solid && 2 * loops > mostLoops;
}

/** The ends alone: with no walls if the board was mostly open, and else among walls that all stand or blocks that fill all else. */
export function cleared(maze: Maze): Maze {
  const { lattice, solid, start, goals, rules, pieces } = withoutPieces(maze, () => true);
  const bare = { lattice, solid, start, goals, rules, pieces };
  if (isMostlyOpen(maze)) return { ...bare, ...withoutWalls(maze) };
  if (!solid) return { ...bare, cells: maze.cells.map((byte) => byte & MISSING) };
  const cells = new Uint8Array(lattice.count).fill(MISSING);
  for (const end of [start, ...goals]) cells[end] = 0;
  return { ...bare, ...withoutWalls({ lattice, cells }) };
}
