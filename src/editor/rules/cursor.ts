import { DIRECTIONS } from '../../core/direction.js';
import { turnBetween } from '../../core/geometry/geometry.js';
import type { Maze } from '../../core/grid.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import type { Direction } from '../../core/types.js';
import { isEditable, nearest } from './aim.js';

/** The side of a cell that a key means: the one in its direction, or else within an eighth of a turn. */
export function slotFor({ lattice }: Maze, cell: number, direction: Direction): number | undefined {
  const turnOf = (way: Direction): number => DIRECTIONS.indexOf(way) / 8;
  const column = (at: number): number => lattice.cellAt(at).x;
  const slots = slotsOf(lattice).filter((slot) => lattice.neighbor(cell, slot) >= 0);
  // Between two, a hexagon keeps to its column.
  const offCourse = (slot: number): number =>
    turnBetween(turnOf(direction), turnOf(lattice.direction(cell, slot))) +
    (column(lattice.neighbor(cell, slot)) === column(cell) ? 0 : 0.001);
  return nearest(slots, offCourse, 0.13);
}

/** Where a key takes the cursor, through any wall. */
export function cursorAfter(maze: Maze, cell: number, direction: Direction): number {
  const { lattice } = maze;
  const slot = slotFor(maze, cell, direction);
  const { x, y } = lattice.cellAt(cell);
  // A triangle has no side at its tip, but the cursor goes that way too.
  const overTip = lattice.shape === 'triangle' && { up: -1, down: 1 }[direction as string];
  const next = overTip
    ? lattice.indexOf(x, y + overTip)
    : slot === undefined
      ? -1
      : lattice.neighbor(cell, slot);
  return isEditable(maze, next) ? next : cell;
}
