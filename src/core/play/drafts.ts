// The puzzle maker's first draft, and the small changes that it tries. All of it decides boards.
import { assemble, type Plan } from '../assemble.js';
import {
  cellsBeside,
  closePassage,
  exists,
  forEachInnerSide,
  isOpen,
  toggleWall,
  type Board,
} from '../board.js';
import type { Item, Maze, Piece } from '../grid.js';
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
const SHARE_IN_FOCUS = 0.7;

/** A maze that is still being changed. */
export interface Draft extends Maze {
  readonly items: Item[];
  readonly rules: readonly MazeRule[];
  readonly pieces: Piece[];
}

/** Where a change is likely to matter. */
export interface Leads {
  /** The cells that the answer passes, or with none, all that play reaches. */
  readonly focus: readonly number[];
  /** The pieces that break a promise, as indexes of `pieces`. */
  readonly suspects: readonly number[];
}

export interface Drafter {
  readonly first: Draft;
  /** A copy with one change; nothing if the change did not fit. */
  change(draft: Draft, leads: Leads): Draft | undefined;
}

const pick = <T>(random: Random, list: readonly T[]): T => list[below(random, list.length)];

export const cellsThatExist = (board: Board): number[] =>
  [...board.cells.keys()].filter((cell) => exists(board, cell));

/** The parts of a board that passages join: for each cell the number of its region, and for each region its size. */
export function regionsOf(board: Board): { regions: number[]; sizes: number[] } {
  const regions = new Array<number>(board.cells.length).fill(-1);
  const sizes: number[] = [];
  for (let cell = 0; cell < regions.length; cell++) {
    if (regions[cell] >= 0 || !exists(board, cell)) continue;
    const { order } = searchFrom(board, [cell]);
    for (const other of order) regions[other] = sizes.length;
    sizes.push(order.length);
  }
  return { regions, sizes };
}

/** The side between two cells that touch, and its slot in the first. */
type InnerSide = readonly [from: number, to: number, slot: number];

const sideBetween = ({ lattice }: Board, from: number, to: number): InnerSide => [
  from,
  to,
  slotToward(lattice, from, to),
];

const isPassage = (board: Board, side: InnerSide): boolean => isOpen(board, side[0], side[2]);

const toggle = (board: Board, side: InnerSide): void => toggleWall(board, side[0], side[2]);

/** The inner sides that may open or close. Those at a door, or that would lead round one, may not. */
function freeSidesOf(maze: Maze): InnerSide[] {
  const shut = { ...maze, cells: maze.cells.slice() };
  for (const door of maze.doors ?? []) closePassage(shut, ...door);
  const { regions } = regionsOf(shut);
  const sides: InnerSide[] = [];
  forEachInnerSide(maze, (cell, slot, other) => {
    if (regions[cell] === regions[other]) sides.push([cell, other, slot]);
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
  const sides = freeSidesOf(perfect);
  const sidesByCell = Array.from(perfect.cells, (): InnerSide[] => []);
  for (const side of sides) {
    sidesByCell[side[0]].push(side);
    sidesByCell[side[1]].push(side);
  }
  const onPassage = ({ kind }: Piece): boolean => kinds.get(kind)!.on === 'passage';
  const hasPairs = [...kinds.values()].some(({ on, count }) => on === 'pair' && count);

  const isFreeCell = ({ start, goals, items, pieces }: Draft, cell: number): boolean =>
    cell !== start &&
    cell !== goals[0] &&
    !items.some((item) => item.cell === cell) &&
    !pieces.some((piece) => (piece.cell === cell || piece.to === cell) && !onPassage(piece));

  const isFreeSide = ({ pieces }: Draft, [a, b]: InnerSide): boolean =>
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
    // By name, so that the order in which a rule lists its kinds decides no board.
    for (const kind of [...kinds.keys()].sort()) {
      const { on, count } = kinds.get(kind)!;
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

  /** If a new wall has parted a region, joins it again by some wall, maybe the same. Otherwise it opens one only if it must. */
  function openSomeWall(draft: Draft, [closedA, closedB]: InnerSide, mustOpen: boolean): void {
    const { depths } = searchFrom(draft, [closedA]);
    const isParted = !depths[closedB];
    if (!isParted && !mustOpen) return;
    const others = isParted ? searchFrom(draft, [closedB]).depths : depths;
    const joins = (a: number, b: number): boolean => depths[a] > 0 && others[b] > 0;
    const walls = sides.filter(
      (side) => !isPassage(draft, side) && (joins(side[0], side[1]) || joins(side[1], side[0])),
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
    const old = sideBetween(draft, piece.cell, piece.to!);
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
    const cell = chance(random, 0.3) ? pick(random, cellsBeside(draft, old)) : place;
    if (!isFreeCell(draft, cell)) return false;
    if (piece) pieces[thing] = { ...piece, [end]: cell };
    else items[item] = { ...items[item], cell };
    return true;
  }

  return {
    first,
    change(before, { focus, suspects }) {
      const { items, pieces } = before;
      const draft = {
        ...before,
        cells: before.cells.slice(),
        items: [...items],
        pieces: [...pieces],
      };
      const things = pieces.length + items.length;
      const cell = pick(random, chance(random, SHARE_IN_FOCUS) ? focus : cells);
      if (suspects.length && chance(random, 0.5)) {
        return moveThing(draft, pick(random, suspects), cell) ? draft : undefined;
      }
      const changed = chance(random, things / (2 * things + 6))
        ? moveThing(draft, below(random, things), cell)
        : changeWall(draft, cell);
      return changed ? draft : undefined;
    },
  };
}
