// The puzzle maker's first draft, and the small changes that it tries. All of it decides boards.
import { assemble, type Plan } from '../assemble.js';
import {
  cellsBeside,
  exists,
  forEachInnerSide,
  isOpen,
  toggleWall,
  withoutWalls,
  type Board,
} from '../board.js';
import type { Door, Maze, Piece } from '../grid.js';
import { below, chance, shuffle, type Random } from '../random.js';
import { slotToward } from '../shapes/lattice.js';
import { searchFrom } from '../solvers/search.js';
import type { MazeRule } from '../types.js';
import { definitionOf } from './engine.js';
import { kindsOf } from './pieces.js';

const DEFAULT_OPENNESS = 0.2;
/** How far the number of walls may drift from the first draft's, as a share of the cells. */
const WALL_DRIFT = 0.05;
/** How many changes are made where the answer goes, since those are the ones that alter it. */
const SHARE_ON_ANSWER = 0.7;

/** A maze that is still being changed. */
export interface Draft extends Maze {
  readonly items: NonNullable<Maze['items']>[number][];
  readonly rules: readonly MazeRule[];
  readonly pieces: Piece[];
}

export interface Drafter {
  readonly first: Draft;
  /** A copy with one change, near `answer` more often than not; nothing if the change did not fit. */
  change(draft: Draft, answer: readonly number[]): Draft | undefined;
}

export const pick = <T>(random: Random, list: readonly T[]): T => list[below(random, list.length)];

export const cellsThatExist = (board: Board): number[] =>
  [...board.cells.keys()].filter((cell) => exists(board, cell));

/** For each cell, a number from 1 that it shares with those that its passages lead to. */
export function regionsOf(board: Board): Uint16Array {
  const regions = new Uint16Array(board.cells.length);
  for (let cell = 0, count = 0; cell < regions.length; cell++) {
    if (regions[cell] || !exists(board, cell)) continue;
    count++;
    for (const other of searchFrom(board, [cell]).order) regions[other] = count;
  }
  return regions;
}

const isPassage = (board: Board, [from, to]: Door): boolean =>
  isOpen(board, from, slotToward(board.lattice, from, to));

const toggle = (board: Board, [from, to]: Door): void =>
  toggleWall(board, from, slotToward(board.lattice, from, to));

/** The inner sides that may open or close. Those at a door, or that would lead round one, may not. */
function freeSidesOf(maze: Maze): Door[] {
  const shut = { ...maze, cells: maze.cells.slice() };
  for (const door of maze.doors ?? []) toggle(shut, door);
  const zones = regionsOf(shut);
  const sides: Door[] = [];
  forEachInnerSide(maze, (cell, _, other) => {
    if (zones[cell] === zones[other]) sides.push([cell, other]);
  });
  return sides;
}

export function createDrafter(
  empty: Board,
  plan: Plan,
  rules: readonly MazeRule[],
  seed: string,
  random: Random,
): Drafter {
  const perfect = assemble({ ...empty, cells: empty.cells.slice() }, plan, seed);
  const kinds = kindsOf(rules);
  const cells = cellsThatExist(perfect);
  const open = withoutWalls(perfect);
  const sides = freeSidesOf(perfect);
  const sidesByCell = Array.from(perfect.cells, (): Door[] => []);
  for (const [a, b] of sides) {
    sidesByCell[a].push([a, b]);
    sidesByCell[b].push([b, a]);
  }
  const onPassage = ({ kind }: Piece): boolean => kinds.get(kind)!.on === 'passage';
  const hasPairs = [...kinds.values()].some(({ on, count }) => on === 'pair' && count);

  const isFreeCell = ({ start, goals, items, pieces }: Draft, cell: number): boolean =>
    cell !== start &&
    cell !== goals[0] &&
    !items.some((item) => item.cell === cell) &&
    !pieces.some((piece) => (piece.cell === cell || piece.to === cell) && !onPassage(piece));

  const isFreeSide = ({ pieces }: Draft, [a, b]: Door): boolean =>
    !pieces.some(
      (piece) =>
        ((piece.cell === a && piece.to === b) || (piece.cell === b && piece.to === a)) &&
        onPassage(piece),
    );

  function firstDraft(): Draft {
    const items = [...(perfect.items ?? [])];
    const draft: Draft = { ...perfect, perfect: false, items, rules, pieces: [] };
    const openness = Math.max(
      ...rules.map((rule) => definitionOf(rule).openness ?? DEFAULT_OPENNESS),
    );
    const mixed = shuffle(random, [...sides.keys()]).map((side) => sides[side]);
    const walls = mixed.filter((side) => !isPassage(draft, side));
    for (const wall of walls.slice(0, Math.round(openness * walls.length))) toggle(draft, wall);

    const passages = mixed.filter((side) => isPassage(draft, side)).reverse();
    const free = shuffle(random, [...cells]).filter((cell) => isFreeCell(draft, cell));
    for (const [kind, { on, count }] of kinds) {
      for (let group = 0; group < count; group++) {
        const [cell, to] =
          on === 'passage' ? passages.pop()! : free.splice(0, on === 'pair' ? 2 : 1);
        draft.pieces.push({ kind, cell, to, group });
      }
    }
    return draft;
  }

  const first = firstDraft();
  const wallsIn = (draft: Draft): number => sides.filter((side) => !isPassage(draft, side)).length;
  const firstWalls = wallsIn(first);

  /** Opens a wall that joins two regions, if there is one; otherwise any wall. */
  function openSomeWall(draft: Draft, [closedA, closedB]: Door, mustOpen: boolean): void {
    const { depths } = searchFrom(draft, [closedA]);
    const isParted = !depths[closedB];
    if (!isParted && !mustOpen) return;
    const others = isParted ? searchFrom(draft, [closedB]).depths : depths;
    const walls = sides.filter(([a, b]) =>
      isParted ? (depths[a] && others[b]) || (depths[b] && others[a]) : !isPassage(draft, [a, b]),
    );
    toggle(draft, pick(random, walls));
  }

  function changeWall(draft: Draft, cell: number): boolean {
    const side = pick(random, sidesByCell[cell]);
    if (!side || !isFreeSide(draft, side)) return false;
    const surplus = (wallsIn(draft) - firstWalls) / cells.length;
    toggle(draft, side);
    if (isPassage(draft, side)) {
      if (surplus > -WALL_DRIFT && chance(random, 0.5)) return true;
      // The wall swings to a side near by.
      const other = pick(random, sidesByCell[side[below(random, 2)]]);
      if (!isPassage(draft, other) || !isFreeSide(draft, other)) return false;
      toggle(draft, other);
      openSomeWall(draft, other, false);
    } else if (!hasPairs || surplus >= WALL_DRIFT || chance(random, 0.7)) {
      // A pair may be a way between two regions, so with one, they are sometimes left apart.
      openSomeWall(draft, side, surplus >= WALL_DRIFT);
    }
    return true;
  }

  function movePassagePiece(draft: Draft, at: number, cell: number): boolean {
    const piece = draft.pieces[at];
    const old: Door = [piece.cell, piece.to!];
    if (chance(random, 0.15)) {
      draft.pieces[at] = { ...piece, cell: old[1], to: old[0] };
      return true;
    }
    const side = pick(random, sidesByCell[cell]);
    if (!side || !isFreeSide(draft, side)) return false;
    const from = below(random, 2);
    draft.pieces[at] = { ...piece, cell: side[from], to: side[1 - from] };
    if (isPassage(draft, side)) return true;
    // It takes a wall's place, and leaves a wall in its own.
    toggle(draft, side);
    toggle(draft, old);
    openSomeWall(draft, old, false);
    return true;
  }

  /** Moves a piece, or one of its ends, or an item. */
  function moveThing(draft: Draft, thing: number, place: number): boolean {
    const { pieces, items } = draft;
    const piece = pieces.at(thing);
    if (piece && onPassage(piece)) return movePassagePiece(draft, thing, place);
    const end = piece?.to !== undefined && chance(random, 0.5) ? 'to' : 'cell';
    const item = thing - pieces.length;
    const old = piece ? piece[end]! : items[item].cell;
    const cell = chance(random, 0.3) ? pick(random, cellsBeside(open, old)) : place;
    if (!isFreeCell(draft, cell)) return false;
    if (piece) pieces[thing] = { ...piece, [end]: cell };
    else items[item] = { ...items[item], cell };
    return true;
  }

  return {
    first,
    change(before, answer) {
      const { items, pieces } = before;
      const draft = {
        ...before,
        cells: before.cells.slice(),
        items: [...items],
        pieces: [...pieces],
      };
      const things = pieces.length + items.length;
      const cell = pick(random, answer.length && chance(random, SHARE_ON_ANSWER) ? answer : cells);
      const changed = chance(random, things / (2 * things + 6))
        ? moveThing(draft, below(random, things), cell)
        : changeWall(draft, cell);
      return changed ? draft : undefined;
    },
  };
}
