import {
  exists,
  isBridge,
  isOpen,
  MISSING,
  slotBetween,
  toggleBridge,
  toggleWall,
  withoutWalls,
} from '../../core/board.js';
import type { Maze } from '../../core/grid.js';
import { slotUnder } from '../../core/weave.js';
import type { Edge, Outcome } from './outcome.js';
import { isTaken, withoutDoor } from './pieces.js';

/** A copy whose walls may be changed. */
export const copyOf = (maze: Maze): Maze => ({
  ...maze,
  cells: maze.cells.slice(),
  perfect: false,
});

/** A door goes, with its key, when its passage does. */
function withoutStrayDoors(maze: Maze): Maze {
  const stray = maze.doors?.findIndex((door) => slotBetween(maze, ...door) < 0) ?? -1;
  return stray < 0 ? maze : withoutStrayDoors(withoutDoor(maze, stray));
}

export function setWall(maze: Maze, [cell, slot]: Edge, stands: boolean): Outcome {
  const other = maze.lattice.neighbor(cell, slot);
  if (!exists(maze, other)) return 'outerWall';
  if (isBridge(maze, cell) || isBridge(maze, other)) return 'bridgeWall';
  if (isOpen(maze, cell, slot) !== stands) return maze;
  const next = copyOf(maze);
  toggleWall(next, cell, slot);
  return withoutStrayDoors(next);
}

export const flipWall = (maze: Maze, edge: Edge): Outcome =>
  setWall(maze, edge, isOpen(maze, ...edge));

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
  return withoutStrayDoors(next);
}

/** Fills in the passage under a bridge. */
export function withoutBridge(maze: Maze, cell: number): Maze {
  const next = copyOf(maze);
  toggleBridge(next, cell, slotUnder(maze, cell));
  return withoutStrayDoors(next);
}

/** The ends alone, among thin walls that all stand or blocks that fill all else. */
export function cleared(maze: Maze): Maze {
  const { lattice, solid, start, goals } = maze;
  if (!solid) return { lattice, start, goals, cells: maze.cells.map((byte) => byte & MISSING) };
  const cells = new Uint8Array(lattice.count).fill(MISSING);
  for (const end of [start, ...goals]) cells[end] = 0;
  return { ...withoutWalls({ lattice, cells }), solid, start, goals };
}
