import { closePassage, directionBetween } from '../board.js';
import type { Maze } from '../grid.js';
import { engineOf, type Guide, type Played } from '../play/engine.js';
import { playTurn } from '../play/turn.js';
import { remembering, rememberingLatest } from '../remembering.js';
import { coinsLeft, isLocked, walkerAt, type Walker } from '../walk.js';
import { searchFrom, type SearchTree } from './search.js';

type Ways = Omit<SearchTree, 'order'>;

/** Where to go next, and how long the whole walk then is. */
interface Leg {
  readonly moves: number;
  readonly item: number;
  readonly ways?: Ways;
}

const GOALS = -1;

/**
 * A winning walk is a chain of shortest ways, from item to item and then to a goal, each through the
 * doors that are open by then. Trying every order is exact though it overlooks items picked up in
 * passing: those never hinder, and the order that names them is tried too.
 */
function createPlainGuide(maze: Maze): Guide {
  const { items = [], doors = [] } = maze;
  const searches = new Map<string, Ways>();
  const targetsByHeld: { item: number; ways: Ways }[][] = [];
  const movesFromItem = new Array<number | undefined>(items.length << items.length);

  function waysTo(item: number, held: number): Ways {
    const shut = doors.filter((_, door) => isLocked(maze, held, door));
    const key = `${item} ${shut.join()}`;
    if (!searches.has(key)) {
      const board = shut.length ? { lattice: maze.lattice, cells: maze.cells.slice() } : maze;
      for (const door of shut) closePassage(board, ...door);
      const { parents, depths } = searchFrom(
        board,
        item === GOALS ? maze.goals : [items[item].cell],
      );
      searches.set(key, { parents, depths });
    }
    return searches.get(key)!;
  }

  function movesAfter(item: number, held: number): number {
    if (item === GOALS) return 0;
    const walker = { cell: items[item].cell, held: held | (1 << item) };
    return (movesFromItem[walker.held * items.length + item] ??= bestLeg(walker).moves);
  }

  function bestLeg({ cell, held }: Walker): Leg {
    const targets = (targetsByHeld[held] ??= [GOALS, ...items.keys()]
      .filter((item) => (item === GOALS ? !coinsLeft(maze, held) : !(held & (1 << item))))
      .map((item) => ({ item, ways: waysTo(item, held) })));
    let best: Leg = { moves: Infinity, item: GOALS };
    for (const { item, ways } of targets) {
      const moves = ways.depths[cell] ? ways.depths[cell] - 1 + movesAfter(item, held) : Infinity;
      if (moves < best.moves) best = { moves, item, ways };
    }
    return best;
  }

  const nextCell = (walker: Walker): number => bestLeg(walker).ways?.parents[walker.cell] ?? -1;

  return {
    movesLeft(walker) {
      const { moves, ways } = bestLeg(walker);
      return ways ? moves : -1;
    },
    nextTurn(walker) {
      const to = nextCell(walker);
      return to < 0 || to === walker.cell ? undefined : directionBetween(maze, walker.cell, to);
    },
    nextCell,
    nextItem: (walker) => bestLeg(walker).item,
  };
}

const createGuide = (maze: Maze): Guide =>
  maze.rules ? engineOf(maze).createGuide(maze) : createPlainGuide(maze);

/**
 * The guide for a maze in use. The first question does the searching, and later ones are immediate.
 * With items the searches take up to 28 MB, and they last as long as the maze object. So whoever
 * asks holds a `workingCopy`, and never the maze inside a grid, which a host may keep for ever.
 */
export const guideOf = /* @__PURE__ */ remembering(createGuide);

/** The same maze as an object of its own, whose guide goes when its holder lets go of it. */
export const workingCopy = (maze: Maze): Maze => ({ ...maze });

/** For a question in passing. Only the latest maze's guide is kept, since the next question is often about it too. */
export const passingGuideOf = /* @__PURE__ */ rememberingLatest(createGuide);

/** Each turn of a shortest win, as it is played; null if there is none. */
export function winningTurns(maze: Maze, walker: Walker, guide = guideOf(maze)): Played[] | null {
  if (guide.movesLeft(walker) < 0) return null;
  const turns: Played[] = [];
  for (let turn; (turn = guide.nextTurn(walker)); walker = turns.at(-1)!.walker) {
    turns.push(playTurn(maze, walker, turn) as Played);
  }
  return turns;
}

/** Every cell that a shortest win passes, from the walker's own; null if there is none. With rules, two in a row may not touch. */
export function winningWalk(maze: Maze, walker: Walker, guide = guideOf(maze)): Int32Array | null {
  if (maze.rules) {
    const passed = winningTurns(maze, walker, guide)?.flatMap(({ passed }) => passed);
    return passed ? Int32Array.from([walker, ...passed], ({ cell }) => cell) : null;
  }
  const cells = new Int32Array(guide.movesLeft(walker) + 1);
  for (let at = 0; at < cells.length; at++) {
    cells[at] = walker.cell;
    walker = walkerAt(maze, guide.nextCell(walker), walker.held);
  }
  return cells.length ? cells : null;
}
