import {
  cellsOf,
  exitsOf,
  MazeError,
  type Algorithm,
  type Cell,
  type MazeGrid,
  type MazeItem,
  type Shape,
} from 'react-maze-kit/core';
import { expect } from 'vitest';

// Everything here reads a grid through `cellsOf` and `exitsOf` alone, and shares no code with the core.

export const SHAPES: Shape[] = ['square', 'hex', 'triangle', 'circle'];
export const ANY_SHAPE: Algorithm[] = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
];
export const SQUARE_ONLY: Algorithm[] = ['eller', 'sidewinder', 'binary-tree', 'division'];
export const ALGORITHMS = [...ANY_SHAPE, ...SQUARE_ONLY];

export const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

/** The fewest moves from a cell to each cell that can be reached. */
export function distancesFrom(grid: MazeGrid, from: Cell): Map<string, number> {
  const distances = new Map([[keyOf(from), 0]]);
  const queue = [from];
  for (const cell of queue) {
    for (const { to } of exitsOf(grid, cell)) {
      if (distances.has(keyOf(to))) continue;
      distances.set(keyOf(to), distances.get(keyOf(cell))! + 1);
      queue.push(to);
    }
  }
  return distances;
}

export function fewestMoves(grid: MazeGrid, from = grid.start, goals = grid.goals): number | null {
  const distances = distancesFrom(grid, from);
  const least = Math.min(...goals.map((goal) => distances.get(keyOf(goal)) ?? Infinity));
  return least === Infinity ? null : least;
}

/** Each passage once, as "x,y x,y". */
export const passagesOf = (grid: MazeGrid): string[] =>
  [...cellsOf(grid)].flatMap((cell) =>
    exitsOf(grid, cell)
      .filter(({ to }) => (to.y - cell.y || to.x - cell.x) > 0)
      .map(({ to }) => `${keyOf(cell)} ${keyOf(to)}`),
  );

/** All that a player can tell about a grid, for comparing two. */
export const contentsOf = (grid: MazeGrid) => ({
  shape: grid.shape,
  size: [grid.cols, grid.rows],
  start: keyOf(grid.start),
  goals: grid.goals.map(keyOf),
  cells: [...cellsOf(grid)].map(keyOf).join(' '),
  passages: passagesOf(grid).join(';'),
  ...(grid.items.length > 0 && { items: grid.items, doors: grid.doors }),
});

function touch(shape: Shape, a: Cell, b: Cell, ringSizes: number[]): boolean {
  const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
  const across = Math.abs(a.x - b.x);
  if (a.y === b.y) return across === 1 || (shape === 'circle' && across === ringSizes[a.y] - 1);
  if (lower.y - upper.y > 1) return false;
  if (shape === 'hex') return Math.abs(a.x + (a.y % 2) / 2 - b.x - (b.y % 2) / 2) === 0.5;
  if (shape === 'circle')
    return Math.floor((lower.x * ringSizes[upper.y]) / ringSizes[lower.y]) === upper.x;
  return across === 0 && (shape === 'square' || (upper.x + upper.y) % 2 === 0);
}

/** The cell halfway, if a move spans two square cells in a line. */
export const cellPassedUnder = (grid: MazeGrid, a: Cell, b: Cell): Cell | undefined =>
  grid.shape === 'square' && Math.hypot(a.x - b.x, a.y - b.y) === 2
    ? { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
    : undefined;

function crossesUnderBridge(grid: MazeGrid, a: Cell, b: Cell): boolean {
  const bridge = cellPassedUnder(grid, a, b);
  const deck = bridge && exitsOf(grid, bridge).map(({ direction }) => direction);
  return deck?.sort().join() === (a.y === b.y ? 'down,up' : 'left,right');
}

/** The fewest moves that win, by a plain search over cell and inventory. With `to`, coins do not count. */
export function fewestWinningMoves(
  grid: MazeGrid,
  { from = grid.start, to, held = 0 }: { from?: Cell; to?: Cell; held?: number } = {},
): number | null {
  const bitsOf = (test: (item: MazeItem) => boolean): number =>
    grid.items.reduce((bits, item, at) => bits | (+test(item) << at), 0);
  const lyingAt = (cell: Cell): number => bitsOf((item) => keyOf(item.cell) === keyOf(cell));
  const needed = to ? 0 : bitsOf(({ kind }) => kind === 'coin');
  const ends = (to ? [to] : grid.goals).map(keyOf);
  const queue = [{ cell: from, held: held | lyingAt(from), moves: 0 }];
  const seen = new Set<string>();
  for (const { cell, held, moves } of queue) {
    if (ends.includes(keyOf(cell)) && (held & needed) === needed) return moves;
    for (const { to, door } of exitsOf(grid, cell)) {
      const key = bitsOf((item) => item.kind === 'key' && item.door === door);
      const next = { cell: to, held: held | lyingAt(to), moves: moves + 1 };
      const state = `${keyOf(to)} ${next.held}`;
      if (key & ~held || seen.has(state)) continue;
      seen.add(state);
      queue.push(next);
    }
  }
  return null;
}

/**
 * What is wrong with a grid. In a `valid` one, the ends exist and each passage joins touching
 * cells, or those beside a bridge, both ways, so the border is closed. A `connected` one is also in one piece, and a
 * `perfect` one has no loop either.
 */
export function faultsOf(grid: MazeGrid, kind: 'valid' | 'connected' | 'perfect'): string[] {
  const faults: string[] = [];
  const cells = [...cellsOf(grid)];
  const exits = new Map(cells.map((cell) => [keyOf(cell), exitsOf(grid, cell)]));
  const ringSizes: number[] = [];
  for (const { x, y } of cells) ringSizes[y] = x + 1;
  let ends = 0;

  if (exits.size !== cells.length) faults.push('a cell is listed twice');
  if (!grid.goals.length) faults.push('there is no goal');
  for (const end of [grid.start, ...grid.goals]) {
    if (!exits.has(keyOf(end))) return [`the start or goal at ${keyOf(end)} does not exist`];
  }
  for (const cell of cells) {
    const key = keyOf(cell);
    const ways = exits.get(key)!;
    ends += ways.length;
    if (cell.x >= grid.cols || cell.y >= grid.rows) faults.push(`${key} lies outside`);
    if (new Set(ways.map(({ direction }) => direction)).size < ways.length)
      faults.push(`two exits of ${key} share a direction`);
    for (const { to } of ways) {
      const back = exits.get(keyOf(to));
      if (!back) return [`${key} opens on to ${keyOf(to)}, which does not exist`];
      if (!touch(grid.shape, cell, to, ringSizes) && !crossesUnderBridge(grid, cell, to))
        faults.push(`${key} does not touch ${keyOf(to)}`);
      if (!back.some((exit) => keyOf(exit.to) === key))
        faults.push(`${key} to ${keyOf(to)} is one way`);
    }
  }
  if (kind !== 'valid' && distancesFrom(grid, grid.start).size < cells.length)
    faults.push('some cells cannot be reached');
  if (kind === 'perfect' && ends / 2 !== cells.length - 1)
    faults.push(`${cells.length} cells have ${ends / 2} passages`);
  return faults;
}

/** The `MazeError` that `work` throws. Any other outcome fails the test. */
export function refusalOf(work: () => unknown): MazeError {
  try {
    work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
  return expect.fail('expected a MazeError, but the input was accepted');
}
