import { distance, partWay, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Maze } from '../../core/grid.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import { cellNear, edgesNear, isEditable, nearest } from './aim.js';
import type { Outcome } from './outcome.js';
import { setBlock, setWall } from './walls.js';

/** A quick drag is followed in steps of this length, so that it skips no cell. */
export const STEP = 0.25;
/** How much nearer the next cell or corner must be, so that a hand that shakes draws nothing. */
const SLACK = 0.2;
/** A pen this far behind the pointer has been held up by an outline, and starts afresh. */
const LEASH = 1.8;

/** A drag so far. The pen rests on a cell while it carves, and on a corner while it builds. */
export interface Drag {
  readonly maze: Maze;
  readonly point: Point;
  readonly cell?: number;
  readonly corner?: Point;
}

/** A drag passes over what cannot change. */
export const orSame = (maze: Maze, outcome: Outcome): Maze =>
  typeof outcome === 'string' ? maze : outcome;

function carveTo(drag: Drag, point: Point, stands: boolean): Drag {
  const { lattice, solid } = drag.maze;
  const { center } = geometryOf(lattice);
  const away = (cell: number): number => distance(center(cell), point);
  const paint = (maze: Maze, cell: number): Maze =>
    solid ? orSame(maze, setBlock(maze, cell, stands)) : maze;
  const cell = drag.cell ?? cellNear(drag.maze, drag.point);
  if (cell === undefined || away(cell) > LEASH) return { maze: drag.maze, point };
  const maze = paint(drag.maze, cell);
  const slots = slotsOf(lattice).filter((slot) => isEditable(maze, lattice.neighbor(cell, slot)));
  const slot = nearest(slots, (each) => away(lattice.neighbor(cell, each)), away(cell) - SLACK);
  if (slot === undefined) return { maze, point, cell };
  const next = lattice.neighbor(cell, slot);
  const carved = solid ? paint(maze, next) : orSame(maze, setWall(maze, [cell, slot], stands));
  return { maze: carved, point, cell: next };
}

function buildTo({ maze, corner: last, point: from }: Drag, point: Point, stands: boolean): Drag {
  const ways = edgesNear(maze, point).flatMap(({ edge, side: [a, b] }) => [
    { edge, from: a, to: b },
    { edge, from: b, to: a },
  ]);
  // From a little behind the press, so that the wall under it is drawn too.
  const behind = partWay(from, point, -STEP / distance(from, point));
  const corner = last ?? nearest(ways, (way) => distance(way.from, behind), 1)?.from;
  if (!corner || distance(corner, point) > LEASH) return { maze, point };
  const onwards = ways.filter((way) => distance(way.from, corner) < 0.01);
  const way = nearest(onwards, ({ to }) => distance(to, point), distance(corner, point) - SLACK);
  if (!way) return { maze, point, corner };
  return { maze: orSame(maze, setWall(maze, way.edge, stands)), point, corner: way.to };
}

/** Carries a drag on to a point, carving a corridor or building a wall along the way. `undoes` fills in the one, and takes down the other. */
export function dragTo(drag: Drag, to: Point, tool: 'path' | 'wall', undoes = false): Drag {
  const stands = (tool === 'wall') !== undoes;
  const from = drag.point;
  const steps = Math.ceil(distance(from, to) / STEP);
  for (let step = 1; step <= steps; step++) {
    const point = partWay(from, to, step / steps);
    drag =
      tool === 'wall' && !drag.maze.solid
        ? buildTo(drag, point, stands)
        : carveTo(drag, point, stands);
  }
  return drag;
}
