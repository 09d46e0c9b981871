import { exists, isBridge, isOpen, type Board } from '../board.js';
import { LEFT, UP } from '../direction.js';
import { slotsOf, type Lattice } from '../shapes/lattice.js';
import { cellsIn, partWay, type Box, type Point, type Side } from './geometry.js';
import { geometryOf } from './index.js';

// Long path data is gathered in arrays and joined. Text that grows by `+=` stays in its small pieces,
// which take ten times the memory: too much for the picture of a large maze.

/** Two decimals are finer than a pixel at any zoom. The nudge keeps halves from rounding either way. */
export const rounded = (value: number): number => Math.round(value * 100 + 1e-6) / 100;

export const pointText = ([x, y]: Point): string => `${rounded(x)} ${rounded(y)}`;

/** Path data for sides, lifting the pen only where one does not begin at the end of the last. */
export function sidesPath(sides: readonly Side[]): string {
  const path = [];
  let pen = '';
  for (const [from, to, radius] of sides) {
    const start = pointText(from);
    if (start !== pen) path.push(`M${start}`);
    pen = pointText(to);
    const size = Math.abs(radius ?? 0);
    path.push(radius ? `A${size} ${size} 0 0 ${radius > 0 ? 1 : 0} ${pen}` : `L${pen}`);
  }
  return path.join('');
}

/** Calls `write` for each unbroken run of places, from `first` up to `end`, that pass `test`. */
export function runs(
  first: number,
  end: number,
  test: (at: number) => boolean,
  write: (from: number, length: number) => string,
): string {
  const path = [];
  for (let at = first; at < end; at++) {
    const from = at;
    while (at < end && test(at)) at++;
    if (at > from) path.push(write(from, at - from));
  }
  return path.join('');
}

/**
 * One half of a bridge as on a map, in cells across and along its deck: a rail that flares out
 * past both ends, and the two walls of the lower passage, which stop at the rail.
 */
const HALF_BRIDGE = [
  [0.34, -0.77, 0.26, -0.64, 0.26, 0.64, 0.34, 0.77],
  [0.5, -0.5, 0.26, -0.5],
  [0.5, 0.5, 0.26, 0.5],
];

function bridgeSides(board: Board, cell: number): Side[] {
  const [x, y] = geometryOf(board.lattice).center(cell);
  const isUpright = isOpen(board, cell, UP);
  return [-1, 1].flatMap((half) =>
    HALF_BRIDGE.flatMap((line) => {
      const points = Array.from({ length: line.length / 2 }, (_, at): Point => {
        const [across, along] = [half * line[2 * at], line[2 * at + 1]];
        return isUpright ? [x + across, y + along] : [x + along, y + across];
      });
      return points.slice(1).map((to, at): Side => [points[at], to]);
    }),
  );
}

/** A wall between two cells belongs to the later one, so boxes that tile a board hold each wall once. */
export function wallsIn(board: Board, box: Box): Side[] {
  const { lattice } = board;
  const geometry = geometryOf(lattice);
  const walls: Side[] = [];
  for (const cell of cellsIn(geometry, box)) {
    if (isBridge(board, cell)) walls.push(...bridgeSides(board, cell));
    if (isBridge(board, cell) || !exists(board, cell)) continue;
    for (let slot = 0; slot < lattice.slots; slot++) {
      if (isOpen(board, cell, slot)) continue;
      const other = lattice.neighbor(cell, slot);
      const side = (other < cell || !exists(board, other)) && geometry.side(cell, slot);
      if (side) walls.push(side);
    }
  }
  return walls;
}

/** The decks of the bridges in a box, to be filled. */
export const decksPath = (board: Board, box: Box): string =>
  cellsIn(geometryOf(board.lattice), box)
    .filter((cell) => isBridge(board, cell))
    .map((cell) => {
      const { x, y } = board.lattice.cellAt(cell);
      return isOpen(board, cell, UP)
        ? `M${x + 0.24} ${y}h.52v1h-.52z`
        : `M${x} ${y + 0.24}v.52h1v-.52z`;
    })
    .join('');

function squareWalls(board: Board, [left, top, boxRight, boxBottom]: Box): string {
  const { cols, rows, indexOf } = board.lattice;
  const right = Math.min(cols, boxRight);
  const bottom = Math.min(rows, boxBottom);
  const stands = (cell: number, slot: number, other: number): boolean =>
    exists(board, cell)
      ? !isOpen(board, cell, slot) && !isBridge(board, cell)
      : exists(board, other) && !isOpen(board, other, slot ^ 2);
  const path = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = y * cols + x;
      if (isBridge(board, cell)) path.push(sidesPath(bridgeSides(board, cell)));
    }
  }
  // A box draws the upper and left walls of its cells, and the board's far border where it meets it.
  const lastY = bottom === rows ? bottom : bottom - 1;
  const lastX = right === cols ? right : right - 1;
  for (let y = top; y <= lastY; y++) {
    const standsAbove = (x: number): boolean => stands(indexOf(x, y), UP, indexOf(x, y - 1));
    path.push(runs(left, right, standsAbove, (x, length) => `M${x} ${y}h${length}`));
  }
  for (let x = left; x <= lastX; x++) {
    const standsLeft = (y: number): boolean => stands(indexOf(x, y), LEFT, indexOf(x - 1, y));
    path.push(runs(top, bottom, standsLeft, (y, length) => `M${x} ${y}v${length}`));
  }
  return path.join('');
}

/** The walls of the cells in a box with whole corners. Boxes that tile a board draw each wall once. */
export function wallsPath(board: Board, box: Box): string {
  return board.lattice.shape === 'square'
    ? squareWalls(board, box)
    : sidesPath(wallsIn(board, box));
}

/** The centres of the cells in a box that are floor, or else of those that are blocks. Outside a mask there is neither. */
export function groundPoints(board: Board, box: Box, kind: 'floor' | 'block'): Point[] {
  if (kind === 'block' && !board.solid) return [];
  const geometry = geometryOf(board.lattice);
  return cellsIn(geometry, box)
    .filter((cell) => exists(board, cell) === (kind === 'floor'))
    .map(geometry.center);
}

/** The outline of one cell. */
export function cellPath(lattice: Lattice, cell: number): string {
  const sides = slotsOf(lattice).map((slot) => geometryOf(lattice).side(cell, slot));
  return sidesPath(sides.filter((side) => side !== null));
}

/** The area of those cells in a box that pass `test`, to be filled. */
export function areaPath(lattice: Lattice, box: Box, test: (cell: number) => boolean): string {
  const { cols, rows } = lattice;
  const path = [];
  if (lattice.shape === 'square') {
    for (let y = box[1]; y < Math.min(rows, box[3]); y++) {
      path.push(
        runs(
          box[0],
          Math.min(cols, box[2]),
          (x) => test(y * cols + x),
          (x, length) => `M${x} ${y}h${length}v1h-${length}z`,
        ),
      );
    }
    return path.join('');
  }
  for (const cell of cellsIn(geometryOf(lattice), box).filter(test))
    path.push(cellPath(lattice, cell));
  return path.join('');
}

/** How far a line under a bridge shows from each end, in cells. */
const SHOWN_BESIDE_BRIDGE = 0.5;

function straightLink(a: Point, b: Point): Side[] {
  // The centres of touching cells lie 1 apart, and those beside a bridge 2.
  if (Math.abs(a[0] - b[0]) < 2 && Math.abs(a[1] - b[1]) < 2) return [[a, b]];
  const shown = SHOWN_BESIDE_BRIDGE / 2;
  return [
    [a, partWay(a, b, shown)],
    [partWay(b, a, shown), b],
  ];
}

/** The way along a route, from the centre of its first cell to that of its last, with gaps under bridges. */
export function routeSides(lattice: Lattice, cells: ArrayLike<number>): Side[] {
  const { across, center } = geometryOf(lattice);
  return Array.from(cells).flatMap((cell, at) => {
    if (across) return across(cells[at - 1] ?? cell, cell, cells[at + 1] ?? cell);
    return at ? straightLink(center(cells[at - 1]), center(cell)) : [];
  });
}

export const routePath = (lattice: Lattice, cells: ArrayLike<number>): string =>
  sidesPath(routeSides(lattice, cells));
