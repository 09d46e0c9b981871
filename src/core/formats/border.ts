import { exists, type Board } from '../board.js';
import { isEnd, missingEnds, type Marks } from './marks.js';

/** A stretch of the border of a maze of blocks. */
interface Opening {
  readonly cells: number[];
  /** All the cells of its side, from corner to corner. */
  readonly side: readonly number[];
  /** From one of its cells to the cell behind. */
  readonly inward: number;
}

function openingsOf({ lattice }: Board, isOpen: (cell: number) => boolean): Opening[] {
  const { cols, rows, count } = lattice;
  const openings: Opening[] = [];
  for (const [first, length, along, inward] of [
    [0, cols, 1, cols],
    [0, rows, cols, 1],
    [cols - 1, rows, cols, -1],
    [count - cols, cols, 1, -cols],
  ]) {
    const side = Array.from({ length }, (_, at) => first + at * along);
    side.forEach((cell, at) => {
      if (!isOpen(cell)) return;
      if (!at || !isOpen(side[at - 1])) openings.push({ cells: [], side, inward });
      openings.at(-1)!.cells.push(cell);
    });
  }
  return openings;
}

const isCorner = (cell: number, side: readonly number[]): boolean =>
  cell === side[0] || cell === side.at(-1);

/**
 * Editors trim spaces, so only a solid border shows where a spaced maze ends. It may have two
 * doors, each with an open cell behind it, clear of the corners and at most half as wide as its
 * side. Gives the first space that breaks this rule.
 */
export function findBreach(board: Board, isSpace: (cell: number) => boolean): number | undefined {
  const { cols, rows } = board.lattice;
  return openingsOf(board, isSpace).flatMap(({ cells, side, inward }, door) =>
    cells.filter((cell, at) => {
      const leadsIn = Math.min(cols, rows) > 1 && exists(board, cell + inward);
      return door >= 2 || 2 * (at + 1) > side.length || isCorner(cell, side) || !leadsIn;
    }),
  )[0];
}

/** If an otherwise solid border has one door for each missing end, the doors are those ends. */
export function markDoors(board: Board, marks: Marks): void {
  const { cols, rows } = board.lattice;
  const free = openingsOf(board, (cell) => exists(board, cell))
    .filter(({ cells }) => !cells.some((cell) => isEnd(marks, cell)))
    .sort((a, b) => a.cells[0] - b.cells[0]);
  const atCorner = free.some(({ cells, side }) => cells.some((cell) => isCorner(cell, side)));
  if (Math.min(cols, rows) < 3 || atCorner || free.length !== missingEnds(marks)) return;
  marks.start ??= free[0].cells[0];
  if (!marks.goals.size) marks.goals.add(free.at(-1)!.cells.at(-1)!);
}
