import type { Board } from '../board.js';
import { MAX_CELLS_WITH_ITEMS, MAX_COINS } from '../checks.js';
import type { Item, Maze } from '../grid.js';
import type { Role } from './legend.js';
import { fail, type Place } from './reading.js';

/** The start, goals and coins found so far. */
export interface Marks {
  start?: number;
  readonly goals: Set<number>;
  readonly coins: Map<number, Place>;
  /** Where a goal stands that allows no other. */
  onlyGoal?: Place;
}

export const noMarks = (): Marks => ({ goals: new Set(), coins: new Map() });

/** Notes what a character puts in a cell. `place` is lazy, since a goal may fill millions of cells. */
export function mark(marks: Marks, role: Role, cell: number, place: () => Place): void {
  if (role === 'start') {
    if ((marks.start ?? cell) !== cell) {
      fail(place(), 'a second S or other start mark, but a maze has one start');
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
  let { start } = marks;
  for (let cell = 0; start === undefined && cell < count; cell++) {
    if (isOpen(cell) && !marks.goals.has(cell) && !marks.coins.has(cell)) start = cell;
  }
  start ??= goals[0] ?? [...marks.coins.keys()][0] ?? 0;
  for (let cell = count - 1; !goals.length && cell >= 0; cell--) {
    if (isOpen(cell) && cell !== start && !marks.coins.has(cell)) goals.push(cell);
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
  return { ...board, start, goals: goals.length ? goals : [start], items };
}
