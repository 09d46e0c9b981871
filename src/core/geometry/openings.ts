import { exists, MISSING, type Board } from '../board.js';
import type { Maze } from '../grid.js';
import { slotsOf } from '../shapes/lattice.js';
import { boxAround, cellsIn, distance, partWay, type Point } from './geometry.js';
import { geometryOf } from './index.js';

/** A gap in the outer wall. */
export interface Opening {
  readonly cell: number;
  readonly slot: number;
  /** The middle of the gap. */
  readonly at: Point;
  /** A step of 1, straight out through it. */
  readonly outwards: Point;
}

/** Of two sides that suit equally, the upper or lower one is cut, as in a printed puzzle. */
const UPRIGHT_BONUS = 0.1;

export const outside = ({ at, outwards }: Opening, away: number): Point => [
  at[0] + outwards[0] * away,
  at[1] + outwards[1] * away,
];

/** Whether a square of this reach round a point is free of the maze. */
export const isClear = (board: Board, point: Point, reach: number): boolean =>
  !cellsIn(geometryOf(board.lattice), boxAround(point, reach + 0.45)).some(
    (cell) => board.solid || exists(board, cell),
  );

/** Marks the missing cells that lie round a mask's outline, and not in a hole of it. */
function surroundingsOf({ lattice, cells, solid }: Board): Uint8Array {
  const isOutside = new Uint8Array(cells.length);
  if (solid || !cells.includes(MISSING)) return isOutside;
  const { side } = geometryOf(lattice);
  const queue = new Int32Array(cells.length);
  let queued = 0;
  function reach(cell: number): void {
    if (cells[cell] !== MISSING || isOutside[cell]) return;
    isOutside[cell] = 1;
    queue[queued++] = cell;
  }
  const slots = slotsOf(lattice);
  for (let cell = 0; cell < cells.length; cell++) {
    const isEdge = (slot: number): boolean =>
      lattice.neighbor(cell, slot) < 0 && !!side(cell, slot);
    if (cells[cell] === MISSING && slots.some(isEdge)) reach(cell);
  }
  for (let at = 0; at < queued; at++) {
    for (const slot of slots) reach(lattice.neighbor(queue[at], slot));
  }
  return isOutside;
}

/** Where the start, and each goal that lies on the outer wall, opens. Goals are listed by their cell. */
export function openingsOf(maze: Maze): { entrance?: Opening; exits: Map<number, Opening> } {
  const { lattice } = maze;
  const { side, width, height } = geometryOf(lattice);
  const isOutside = surroundingsOf(maze);

  function openingAt(cell: number, taken?: Opening): Opening | undefined {
    let best: Opening | undefined;
    let most = -Infinity;
    for (let slot = 0; slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      const ends = (other < 0 || isOutside[other]) && side(cell, slot);
      if (!ends) continue;
      const [from, to] = ends;
      const length = distance(from, to);
      const [dx, dy] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
      const opening: Opening = { cell, slot, at: partWay(from, to, 0.5), outwards: [dx, dy] };
      const facesAway = dx * (opening.at[0] / width - 0.5) + dy * (opening.at[1] / height - 0.5);
      const hasRoom = other < 0 || isClear(maze, outside(opening, 1.5), 0.3);
      const isTaken = cell === taken?.cell && slot === taken.slot;
      const merit =
        facesAway + UPRIGHT_BONUS * Math.abs(dy) + (hasRoom ? 1 : 0) - (isTaken ? 9 : 0);
      if (merit > most) {
        best = opening;
        most = merit;
      }
    }
    return best;
  }

  const entrance = openingAt(maze.start);
  const exits = new Map<number, Opening>();
  for (const goal of maze.goals) {
    const exit = openingAt(goal, entrance);
    if (exit) exits.set(goal, exit);
  }
  return { entrance, exits };
}

/** The board with gaps in its outer wall. It is only for drawing, since those passages lead nowhere. */
export function withOpenings(board: Board, openings: readonly Opening[]): Board {
  const cells = openings.length ? board.cells.slice() : board.cells;
  for (const { cell, slot } of openings) cells[cell] |= 1 << slot;
  return { ...board, cells };
}
