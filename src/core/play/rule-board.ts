import { cellThrough, isOpen } from '../board.js';
import { checkChoice } from '../checks.js';
import { DIRECTIONS } from '../direction.js';
import { createGrid, type Maze } from '../grid.js';
import { remembering } from '../remembering.js';
import type { Lattice } from '../shapes/lattice.js';
import type { Cell, Direction, MazePiece } from '../types.js';
import type { RuleBoard, RuleDefinition } from './definition.js';
import { definitionOf, owns } from './engine.js';

/** One of a maze's rules, with its view of that maze. */
export interface BoundRule {
  /** Its place in `maze.rules`, and so in a walker's `states`. */
  readonly at: number;
  readonly name: string;
  readonly definition: RuleDefinition<unknown>;
  readonly board: RuleBoard;
}

/** A maze made ready for the many questions that a search asks of it. */
export interface BoundMaze {
  readonly rules: readonly BoundRule[];
  /** Each cell as rules see it. */
  readonly positions: readonly Cell[];
  /** As `follow`, from a table. */
  beyond(cell: number, direction: Direction): number;
}

const positionsOf = /* @__PURE__ */ remembering((lattice: Lattice) =>
  Array.from({ length: lattice.count }, (_, cell) => Object.freeze(lattice.cellAt(cell))),
);

function tableOfPassages(maze: Maze): BoundMaze['beyond'] {
  const { count, slots, direction } = maze.lattice;
  const table = new Int16Array(count * DIRECTIONS.length).fill(-1);
  for (let cell = 0; cell < count; cell++) {
    for (let slot = 0; slot < slots; slot++) {
      if (!isOpen(maze, cell, slot)) continue;
      const heading = DIRECTIONS.indexOf(direction(cell, slot));
      table[cell * DIRECTIONS.length + heading] = cellThrough(maze, cell, slot);
    }
  }
  return (cell, way) => {
    const heading = DIRECTIONS.indexOf(way);
    return cell < 0 || heading < 0 ? -1 : table[cell * DIRECTIONS.length + heading];
  };
}

function finderOf(
  { count, indexOf }: Lattice,
  { pieces: kinds = {} }: RuleDefinition<unknown>,
  pieces: readonly MazePiece[],
): RuleBoard['pieceAt'] {
  type End = { readonly piece: MazePiece; readonly other?: Cell; readonly next?: End };
  const endsByCell = new Array<End | undefined>(count);
  function add(piece: MazePiece, { x, y }: Cell, other?: Cell): void {
    endsByCell[indexOf(x, y)] = { piece, other, next: endsByCell[indexOf(x, y)] };
  }
  for (const piece of [...pieces].reverse()) {
    add(piece, piece.cell, piece.to);
    if (kinds[piece.kind].on === 'pair') add(piece, piece.to!, piece.cell);
  }
  const names = Object.keys(kinds);
  return (kind, cell, to) => {
    if (!names.includes(kind)) checkChoice("pieceAt's kind", kind, names);
    const index = indexOf(cell.x, cell.y);
    for (let end = index < 0 ? undefined : endsByCell[index]; end; end = end.next) {
      const { piece, other } = end;
      if (piece.kind === kind && (!to || (to.x === other?.x && to.y === other.y))) return piece;
    }
  };
}

export const bindRules = /* @__PURE__ */ remembering((maze: Maze): BoundMaze => {
  const { lattice } = maze;
  const positions = positionsOf(lattice);
  const beyond = tableOfPassages(maze);
  const grid = createGrid({ ...maze, rules: undefined });
  const next: RuleBoard['next'] = ({ x, y }, direction) => {
    const to = beyond(lattice.indexOf(x, y), direction);
    return to >= 0 ? positions[to] : undefined;
  };
  const rules = maze.rules!.map((rule, at): BoundRule => {
    const definition = definitionOf(rule);
    const pieces = Object.freeze(grid.pieces.filter((piece) => owns(rule, piece)));
    const pieceAt = finderOf(lattice, definition, pieces);
    const board = Object.freeze({ grid, pieces, pieceAt, next });
    return { at, name: rule.name, definition, board };
  });
  return { rules, positions, beyond };
});
