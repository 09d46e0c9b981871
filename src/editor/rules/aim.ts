import { exists, isBridge } from '../../core/board.js';
import {
  boxAround,
  distance,
  partWay,
  type Point,
  type Side,
} from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Maze } from '../../core/grid.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import type { Edge } from './outcome.js';
import { isTaken } from './ends-and-items.js';
import { aimsAtThings, type AnyTool } from './tools.js';

/** A point farther than this from the centre of every cell is off the board. */
const CELL_REACH = 1;
const SIDE_REACH = 0.6;
/** The eraser takes what is in a cell too, so it must be nearer to a side to mean that. */
const ERASER_REACH = { inFullCell: 0.22, inEmptyCell: 0.4 };

export function nearest<T>(
  things: readonly T[],
  away: (thing: T) => number,
  within: number,
): T | undefined {
  let best;
  for (const thing of things) {
    const how = away(thing);
    if (how < within) [best, within] = [thing, how];
  }
  return best;
}

/** Blocks count, since they can be taken away. What a mask leaves out does not. */
export const isEditable = (maze: Maze, cell: number): boolean =>
  cell >= 0 && (!!maze.solid || exists(maze, cell));

const cellsNear = (maze: Maze, point: Point): number[] =>
  geometryOf(maze.lattice).around(boxAround(point, 2));

export function cellNear(maze: Maze, point: Point): number | undefined {
  const { center } = geometryOf(maze.lattice);
  const cells = cellsNear(maze, point).filter((cell) => isEditable(maze, cell));
  return nearest(cells, (cell) => distance(center(cell), point), CELL_REACH);
}

export interface PlacedEdge {
  readonly edge: Edge;
  readonly side: Side;
}

export function edgesNear(maze: Maze, point: Point): PlacedEdge[] {
  const { lattice } = maze;
  return cellsNear(maze, point)
    .filter((cell) => exists(maze, cell))
    .flatMap((cell) =>
      slotsOf(lattice).flatMap((slot): PlacedEdge[] => {
        const side = geometryOf(lattice).side(cell, slot);
        return side ? [{ edge: [cell, slot], side }] : [];
      }),
    );
}

/** An arc counts as its chord, which is close enough at a cell's size. */
function distanceToSide(point: Point, [from, to]: Side): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy);
  return distance(point, partWay(from, to, Math.max(0, Math.min(1, share))));
}

export function edgeNear(maze: Maze, point: Point, tool: AnyTool): Edge | undefined {
  const cell = cellNear(maze, point) ?? -1;
  const isFull = isTaken(maze, cell) || isBridge(maze, cell);
  const reach = aimsAtThings(tool)
    ? ERASER_REACH[isFull ? 'inFullCell' : 'inEmptyCell']
    : SIDE_REACH;
  return nearest(edgesNear(maze, point), ({ side }) => distanceToSide(point, side), reach)?.edge;
}
