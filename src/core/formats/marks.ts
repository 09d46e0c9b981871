import type { Board } from '../board.js';
import { MAX_CELLS_WITH_ITEMS, MAX_COINS } from '../checks.js';
import type { Item, Maze, Piece } from '../grid.js';
import type { PieceRole, Role } from './legend.js';
import { fail, nameOf, type Place } from './reading.js';

/** The cells in which one character of `legend.pieces` stands. */
interface PieceMarks extends PieceRole {
  readonly cells: Set<number>;
  readonly firstPlace: Place;
}

/** The start, goals, coins and pieces found so far. */
export interface Marks {
  start?: number;
  readonly goals: Set<number>;
  readonly coins: Map<number, Place>;
  readonly pieces: Map<string, PieceMarks>;
  /** Where a goal stands that allows no other. */
  onlyGoal?: Place;
}

export const noMarks = (): Marks => ({ goals: new Set(), coins: new Map(), pieces: new Map() });

function markPiece(
  { pieces }: Marks,
  value: string,
  role: PieceRole,
  cell: number,
  place: () => Place,
): void {
  if (!pieces.has(value)) pieces.set(value, { ...role, cells: new Set(), firstPlace: place() });
  const { size } = pieces.get(value)!.cells.add(cell);
  if (role.isPair && size > 2) {
    fail(
      place(),
      `a third ${nameOf(value)}, but each ${role.kind} has two ends and a character of its own`,
    );
  }
  // The rules have a lower limit, but check it only once every piece has been made.
  if (size > MAX_CELLS_WITH_ITEMS) fail(place(), 'this maze is too large to have rules');
}

/** In reading order, and numbered by it within each kind. */
function piecesOf(marks: Marks): Piece[] {
  const pieces = [...marks.pieces].flatMap(([value, { kind, isPair, cells, firstPlace }]) => {
    if (!isPair) return [...cells].map((cell) => ({ kind, cell }));
    const [cell, to] = cells;
    if (cells.size < 2)
      fail(firstPlace, `${nameOf(value)} stands once, but each ${kind} has two ends`);
    return { kind, cell, to };
  });
  const counts = new Map<string, number>();
  return pieces
    .sort((a, b) => a.cell - b.cell)
    .map((piece) => {
      const group = counts.get(piece.kind) ?? 0;
      counts.set(piece.kind, group + 1);
      return { ...piece, group };
    });
}

/** Notes what a character puts in a cell. `place` is lazy, since a goal may fill millions of cells. */
export function mark(
  marks: Marks,
  value: string,
  role: Role,
  cell: number,
  place: () => Place,
): void {
  if (typeof role === 'object') markPiece(marks, value, role, cell, place);
  if (role === 'start') {
    if ((marks.start ?? cell) !== cell) {
      fail(place(), `a second ${value} or other start mark, but a maze has one start`);
    }
    marks.start = cell;
  }
  if (role === 'onlyGoal') marks.onlyGoal ??= place();
  if (role === 'goal' || role === 'onlyGoal') marks.goals.add(cell);
  if (marks.onlyGoal && marks.goals.size > 1) {
    fail(marks.onlyGoal, 'B or F is a goal only if there is no other; say what it is in a legend');
  }
  if (role === 'coin') marks.coins.set(cell, place());
  if (marks.coins.size > MAX_COINS) fail(place(), `one coin too many; the limit is ${MAX_COINS}`);
}

export const isEnd = (marks: Marks, cell: number): boolean =>
  cell === marks.start || marks.goals.has(cell);

export const missingEnds = (marks: Marks): number =>
  (marks.start === undefined ? 1 : 0) + (marks.goals.size === 0 ? 1 : 0);

/** Where marks are missing, the start is the first free open cell and the goal the last. */
export function withMarks(board: Board, marks: Marks, isOpen: (cell: number) => boolean): Maze {
  const { count } = board.lattice;
  const goals = [...marks.goals].sort((a, b) => a - b);
  const taken = [marks.coins, ...[...marks.pieces.values()].map(({ cells }) => cells)];
  const isFree = (cell: number): boolean => isOpen(cell) && !taken.some((cells) => cells.has(cell));
  let { start } = marks;
  for (let cell = 0; start === undefined && cell < count; cell++) {
    if (!marks.goals.has(cell) && isFree(cell)) start = cell;
  }
  start ??= goals[0] ?? taken.flatMap((cells) => [...cells.keys()])[0] ?? 0;
  for (let cell = count - 1; !goals.length && cell >= 0; cell--) {
    if (cell !== start && isFree(cell)) goals.push(cell);
  }
  for (const [cell, place] of marks.coins) {
    if (cell === start) fail(place, 'a coin cannot lie on the start');
    if (count > MAX_CELLS_WITH_ITEMS) {
      fail(
        place,
        `this maze has ${count} cells, and with coins the limit is ${MAX_CELLS_WITH_ITEMS}`,
      );
    }
  }
  const items = [...marks.coins.keys()]
    .sort((a, b) => a - b)
    .map((cell): Item => ({ kind: 'coin', cell }));
  return {
    ...board,
    start,
    goals: goals.length ? goals : [start],
    items,
    ...(marks.pieces.size && { pieces: piecesOf(marks) }),
  };
}
