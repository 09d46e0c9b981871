import { exists, hasBridges, isOpen, type Board } from './board.js';
import { checkChoice } from './checks.js';
import { DOWN, PLAIN_DIRECTIONS, RIGHT, STEP_X, STEP_Y } from './direction.js';
import { MazeError, refuse } from './error.js';
import { mazeOf, type Maze } from './grid.js';
import { rowLattice } from './shapes/lattice.js';
import type { MazeGrid } from './types.js';

// An arena is the board of a real-time game: square cells, of which only the walls count.

/** Refuses a grid that `game` cannot be played on. */
export function arenaOf(grid: MazeGrid, game: string, maxSide: number): Maze {
  const maze = mazeOf(grid);
  const { shape, cols, rows } = maze.lattice;
  checkChoice('grid.shape', shape, ['square']);
  if (hasBridges(maze))
    throw new MazeError(
      'invalid-option',
      `grid has bridges, which ${game} cannot play. Make it without weave.`,
    );
  if (maze.rules)
    throw new MazeError('invalid-option', `grid has rules, which ${game} cannot play.`);
  if (cols > maxSide || rows > maxSide)
    refuse('grid', `at most ${maxSide} cells a side`, { cols, rows });
  return maze;
}

/**
 * The same board with a passage between the two ends of each row and column, unless one of them is
 * missing. It is for play and drawing only: no `MazeGrid` can hold such a passage.
 */
export function withTunnels<T extends Board>(board: T): T {
  const { cols, rows, count } = board.lattice;
  // In a line of two the ends touch already, and a step between them could be read both ways.
  const wrapped = (at: number, side: number): number => (side > 2 ? (at + side) % side : at);
  const wrapping = rowLattice('square', cols, rows, PLAIN_DIRECTIONS, (x, y, slot, indexOf) =>
    indexOf(wrapped(x + STEP_X[slot], cols), wrapped(y + STEP_Y[slot], rows)),
  );
  const cells = board.cells.slice();
  function dig(last: number, slot: number): void {
    const first = wrapping.neighbor(last, slot);
    if (!exists(board, last) || !exists(board, first)) return;
    cells[last] |= 1 << slot;
    cells[first] |= 1 << (slot ^ 2);
  }
  for (let cell = cols - 1; cell < count; cell += cols) dig(cell, RIGHT);
  for (let cell = count - cols; cell < count; cell++) dig(cell, DOWN);
  return { ...board, cells, lattice: { ...wrapping, offsets: undefined } };
}

/** Whether a tunnel leaves a cell by the right or the lower edge, as each does at one of its ends. */
export function leadsOffBoard(board: Board, cell: number): boolean {
  const { cols, count } = board.lattice;
  return (
    (cell % cols === cols - 1 && isOpen(board, cell, RIGHT)) ||
    (cell >= count - cols && isOpen(board, cell, DOWN))
  );
}

/** The step along one axis between two cells that are one move apart. It is short through a tunnel too. */
export const stepBetween = (from: number, to: number): number =>
  Math.abs(to - from) > 1 ? Math.sign(from - to) : to - from;
