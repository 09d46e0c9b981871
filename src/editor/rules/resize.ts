import {
  cellsBeside,
  forEachInnerSide,
  isBridge,
  isOpen,
  MISSING,
  BRIDGE,
  toggleWall,
} from '../../core/board.js';
import { MAX_CELLS_WITH_RULES, MAX_SIDE } from '../../core/checks.js';
import { distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Door, Maze } from '../../core/grid.js';
import { LATTICES } from '../../core/shapes/index.js';
import { slotsOf, type Lattice } from '../../core/shapes/lattice.js';
import { nearest } from './aim.js';
import type { Outcome } from './outcome.js';
import { obstacleAt, withoutDoor } from './ends-and-items.js';
import { withoutPieces } from './rule-pieces.js';
import { isMostlyOpen, withoutBridge } from './walls.js';

export const MOST_CELLS = 16_384;

/** Where a maze gains or loses cells. */
export type Border = 'top' | 'bottom' | 'left' | 'right' | 'ring';

export const bordersOf = ({ shape }: Lattice): Border[] =>
  shape === 'circle' ? ['ring'] : ['top', 'bottom', 'left', 'right'];

/** The new lattice, and the number that each old cell has in it: -1 if it is lost. */
function resizedLattice(
  old: Lattice,
  border: Border,
  gains: boolean,
): [Lattice, Int32Array] | undefined {
  const { shape } = old;
  // Hexagons alternate by row, and triangles by row and column. One more would turn the drawing over.
  const alternates =
    (border === 'top' && shape !== 'square') || (border === 'left' && shape === 'triangle');
  const by = (gains ? 1 : -1) * (alternates ? 2 : 1);
  const isUpright = border === 'left' || border === 'right';
  const [cols, rows] = isUpright ? [old.cols + by, old.rows] : [old.cols, old.rows + by];
  if (rows < 1 || cols < (shape === 'triangle' ? 2 : 1) || Math.max(cols, rows) > MAX_SIDE) return;
  const lattice = LATTICES[shape](cols, rows);
  const moved = Int32Array.from({ length: old.count }, (_, cell) => {
    const { x, y } = old.cellAt(cell);
    return lattice.indexOf(x + (border === 'left' ? by : 0), y + (border === 'top' ? by : 0));
  });
  return [lattice, moved];
}

/** The maze with nothing left that needs a lost cell. The ends and the keys move inwards, and all else goes. */
function withoutLostCells(maze: Maze, isLost: (cell: number) => boolean): Maze | undefined {
  const cells = [...maze.cells.keys()];
  for (const cell of cells) {
    if (isBridge(maze, cell) && [cell, ...cellsBeside(maze, cell)].some(isLost))
      maze = withoutBridge(maze, cell);
  }
  for (let door = (maze.doors?.length ?? 0) - 1; door >= 0; door--) {
    if (maze.doors![door].some(isLost)) maze = withoutDoor(maze, door);
  }
  maze = withoutPieces(maze, ({ cell, to = cell }) => isLost(cell) || isLost(to));
  const goals = maze.goals.filter((goal) => !isLost(goal));
  const items = maze.items?.filter(({ kind, cell }) => kind === 'key' || !isLost(cell));
  const left = { ...maze, items, goals: goals.length ? goals : maze.goals.slice(0, 1) };

  const { center } = geometryOf(maze.lattice);
  const given = new Set<number>();
  function nearestKeptCell(from: number): number {
    if (!isLost(from)) return from;
    const free = cells.filter(
      (cell) => !isLost(cell) && !given.has(cell) && !obstacleAt(left, cell),
    );
    const cell = nearest(free, (each) => distance(center(each), center(from)), Infinity) ?? -1;
    given.add(cell);
    return cell;
  }
  const saved = {
    ...left,
    start: nearestKeptCell(left.start),
    goals: left.goals.map(nearestKeptCell),
    items: items?.map((item) => ({ ...item, cell: nearestKeptCell(item.cell) })),
  };
  return given.has(-1) ? undefined : saved;
}

/** The maze with a row, a column or a ring more or fewer. New cells are walled off, unless the board is mostly open. */
export function resized(before: Maze, border: Border, gains: boolean): Outcome {
  const [lattice, moved] = resizedLattice(before.lattice, border, gains) ?? [];
  if (!lattice || !moved) return 'sizeLimit';
  if (lattice.count > (before.rules ? MAX_CELLS_WITH_RULES : MOST_CELLS)) return 'sizeLimit';
  const maze = withoutLostCells(before, (cell) => moved[cell] < 0);
  if (!maze) return 'sizeLimit';

  const board = { lattice, cells: new Uint8Array(lattice.count).fill(maze.solid ? MISSING : 0) };
  const isOld = new Uint8Array(lattice.count);
  moved.forEach((to, cell) => {
    if (to < 0) return;
    isOld[to] = 1;
    board.cells[to] = maze.cells[cell] & (MISSING | BRIDGE);
    for (const slot of slotsOf(lattice)) {
      if (isOpen(maze, cell, slot) && lattice.neighbor(to, slot) >= 0) board.cells[to] |= 1 << slot;
    }
  });
  if (isMostlyOpen(maze)) {
    forEachInnerSide(board, (cell, slot, other) => {
      if (!isOld[cell] || !isOld[other]) toggleWall(board, cell, slot);
    });
  }
  return {
    ...maze,
    ...board,
    perfect: false,
    start: moved[maze.start],
    goals: maze.goals.map((goal) => moved[goal]),
    items: maze.items?.map((item) => ({ ...item, cell: moved[item.cell] })),
    doors: maze.doors?.map(([from, to]): Door => [moved[from], moved[to]]),
    pieces: maze.pieces?.map((piece) => ({
      ...piece,
      cell: moved[piece.cell],
      to: piece.to === undefined ? undefined : moved[piece.to],
    })),
  };
}
