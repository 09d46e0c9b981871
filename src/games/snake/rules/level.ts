import { arenaOf, withTunnels } from '../../../core/arena.js';
import { isOpen, openSlots, toggleWall, type Board } from '../../../core/board.js';
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction.js';
import { MazeError } from '../../../core/error.js';
import type { Lattice } from '../../../core/shapes/lattice.js';
import { square } from '../../../core/shapes/square.js';
import { searchFrom } from '../../../core/solvers/search.js';
import type { MazeGrid } from '../../../core/types.js';

export const FIRST_LENGTH = 5;
export const MAX_SIDE = 200;
/** Free cells ahead that give a player time for the first turn. Fewer do where no place has as many. */
const WANTED_RUN = 3;
/** How far ahead a start is tried out, in steps. By then the first body is out of the way. */
const LOOK_AHEAD = 2 * FIRST_LENGTH;

/** Cells of the snake, head first. */
type Body = readonly number[];

interface Start {
  readonly body: Body;
  readonly heading: number;
}

/** What a game is played on. */
export interface Level extends Start {
  readonly lattice: Lattice;
  /** The walls of a given grid. */
  readonly board?: Board;
  /** Where food may lie. */
  readonly foodCells: readonly number[];
  readonly winningLength: number;
}

export function openLevel(cols: number, rows: number): Level {
  const lattice = square(cols, rows);
  // An even row, where the autopilot's cycle runs to the right.
  const head = lattice.indexOf((cols >> 1) + 1, (rows >> 2) * 2);
  return {
    lattice,
    body: Array.from({ length: FIRST_LENGTH }, (_, back) => head - back),
    heading: RIGHT,
    foodCells: Array.from({ length: lattice.count }, (_, cell) => cell),
    winningLength: lattice.count,
  };
}

const cellsNextTo = (board: Board, cell: number): number[] =>
  openSlots(board, cell).map((slot) => board.lattice.neighbor(cell, slot));

/** Whether a cell is on a loop that is too short to turn round in, and has one way in at most. */
function isInPocket(board: Board, cell: number): boolean {
  const loop = new Set([cell]);
  let junctions = 0;
  for (const member of loop) {
    const next = cellsNextTo(board, member);
    if (next.length === 2) next.forEach((other) => loop.add(other));
    else junctions++;
    if (junctions > 1 || loop.size >= FIRST_LENGTH) return false;
  }
  return true;
}

/** The board with its dead ends walled up, since a snake cannot back out of one. */
function withoutDeadEnds(given: Board, cells: Iterable<number>): Board {
  const board = { lattice: given.lattice, cells: given.cells.slice() };
  const doubtful = [...cells];
  // The list grows: walling up one cell may make a dead end of the next.
  for (const cell of doubtful) {
    const slots = openSlots(board, cell);
    if (slots.length > 2 || (slots.length === 2 && !isInPocket(board, cell))) continue;
    doubtful.push(...cellsNextTo(board, cell));
    for (const slot of slots) toggleWall(board, cell, slot);
  }
  return board;
}

/** The body after one step, unless that step is its death. */
function after(board: Board, body: Body, slot: number): Body | undefined {
  const [head, rest] = [board.lattice.neighbor(body[0], slot), body.slice(0, -1)];
  return isOpen(board, body[0], slot) && !rest.includes(head) ? [head, ...rest] : undefined;
}

const canGoOn = (board: Board, body: Body | undefined, steps: number): boolean =>
  !!body &&
  (!steps ||
    openSlots(board, body[0]).some((slot) => canGoOn(board, after(board, body, slot), steps - 1)));

function runAhead(board: Board, { body, heading }: Start): number {
  let run = 0;
  for (let now = after(board, body, heading); now && run < LOOK_AHEAD; run++)
    now = after(board, now, heading);
  return run;
}

/** Every way to lay the rest of a body, going on through `slot`. The straightest comes first. */
function bodiesFrom(board: Board, body: Body, slot: number): Body[] {
  const end = body.at(-1)!;
  const next = board.lattice.neighbor(end, slot);
  if (!isOpen(board, end, slot) || body.includes(next)) return [];
  const longer = [...body, next];
  if (longer.length === FIRST_LENGTH) return [longer];
  return [slot, slot ^ 1, slot ^ 3].flatMap((onward) => bodiesFrom(board, longer, onward));
}

/**
 * The first of some cells on which the head can lie with a free run ahead, facing the longest. Body
 * and run keep to `board`, and the snake must then be able to go on in `loops`.
 */
function findStart(board: Board, loops: Board, cells: readonly number[]): Start | undefined {
  for (let wanted = WANTED_RUN; wanted; wanted--) {
    for (const head of cells) {
      const [best] = [RIGHT, DOWN, LEFT, UP]
        .filter((heading) => isOpen(board, head, heading))
        .flatMap((heading) =>
          bodiesFrom(board, [head], heading ^ 2).map((body) => ({ body, heading })),
        )
        .filter((start) => runAhead(board, start) >= wanted)
        .filter(({ body, heading }) => canGoOn(loops, after(board, body, heading), LOOK_AHEAD))
        .sort((a, b) => runAhead(board, b) - runAhead(board, a));
      if (best) return best;
    }
  }
}

export function levelOf(grid: MazeGrid, wraps: boolean): Level {
  const maze = arenaOf(grid, 'Snake', MAX_SIDE);
  const board = wraps ? withTunnels(maze) : maze;
  const reachable = [...searchFrom(board, [maze.start]).order];
  const loops = withoutDeadEnds(board, reachable);
  const foodCells = reachable.filter((cell) => loops.cells[cell]);
  // A snake that lies across a wrapping edge looks like two, so that is the last resort.
  const inland = { ...loops, cells: loops.cells.map((open, cell) => open & maze.cells[cell]) };
  const start =
    foodCells.length > FIRST_LENGTH &&
    (findStart(inland, loops, foodCells) ?? findStart(loops, loops, foodCells));
  if (!start)
    throw new MazeError(
      'invalid-option',
      `grid has too little room for a snake, which cannot back out of a dead end. Its start must lead to a loop of at least ${FIRST_LENGTH + 1} cells, three of them in a line. Open more walls, or generate it with loops: 1.`,
    );
  return {
    ...start,
    lattice: board.lattice,
    board,
    foodCells,
    // Among walls there is seldom a way through every cell, so filling them all would be no goal.
    winningLength: FIRST_LENGTH + Math.ceil((foodCells.length - FIRST_LENGTH) / 2),
  };
}
