import { slotBetween } from '../board.js';
import { checkChoice, checkWhole, MAX_CELLS_WITH_RULES } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import { checkCell, type Maze, type Piece } from '../grid.js';
import type { Lattice } from '../shapes/lattice.js';
import type { MazePiece, MazeRule } from '../types.js';
import type { PieceKind } from './definition.js';
import { definitionOf } from './engine.js';

export const MAX_RULES = 15;
/** In one rule. */
export const MAX_KINDS = 16;
export const MAX_PIECES = 4096;
export const MAX_GROUP = 4095;
/** Of a rule, a kind or a look. */
const LONGEST_NAME = 64;

export type Kinds = ReadonlyMap<string, PieceKind>;

/** A copy in which the holes of a sparse array are `undefined`. */
export function checkList<T>(name: string, list: readonly T[] | undefined, most: number): T[] {
  if (!Array.isArray(list) || list.length > most) {
    refuse(name, `an array of at most ${most} entries`, list);
  }
  return Array.from(list);
}

export function checkName(name: string, value: unknown): string {
  if (typeof value !== 'string' || !value || value.length > LONGEST_NAME) {
    refuse(name, `a string of 1 to ${LONGEST_NAME} characters`, value);
  }
  return value;
}

function reject(message: string): never {
  throw new MazeError('invalid-option', message);
}

export const kindsOf = (rules: readonly MazeRule[]): Kinds =>
  new Map(rules.flatMap((rule) => Object.entries(definitionOf(rule).pieces ?? {})));

/** Refuses rules that clash with each other, or that cannot be played on these cells. */
export function checkRulesFit({ shape, count }: Lattice, rules: readonly MazeRule[]): void {
  if (rules.length > MAX_RULES) refuse('rules', `at most ${MAX_RULES} in number`, rules.length);
  if (count > MAX_CELLS_WITH_RULES) {
    refuse('A grid with rules', `at most ${MAX_CELLS_WITH_RULES} cells in all`, count);
  }
  const owners = new Map<string, string>();
  rules.forEach((rule, at) => {
    const { name, shapes, pieces = {} } = definitionOf(rule);
    if (name === rules[at - 1]?.name) reject(`Two rules have the name "${name}".`);
    if (shapes) checkChoice(`With the rule "${name}", shape`, shape, shapes);
    for (const kind of Object.keys(pieces)) {
      const owner = owners.get(kind);
      if (owner) reject(`The rules "${owner}" and "${name}" both have pieces of kind "${kind}".`);
      owners.set(kind, name);
    }
  });
}

/** Pieces from a host or from a rule's `show`, each of a known kind and in a place that suits it. */
export function checkPieces(maze: Maze, kinds: Kinds, list: unknown): Piece[] {
  const counts = new Map<string, number>();
  return checkList('pieces', list as MazePiece[], MAX_PIECES).map((piece, at) => {
    const name = `pieces[${at}]`;
    const kind = piece?.kind;
    if (!kinds.has(kind)) {
      const known = [...kinds.keys()].map((kind) => `"${kind}"`).join(', ') || 'none';
      refuse(`${name}.kind`, `a kind that the rules have (${known})`, kind);
    }
    const { on } = kinds.get(kind)!;
    const cell = checkCell(`${name}.cell`, maze, piece.cell);
    const to = on === 'cell' ? undefined : checkCell(`${name}.to`, maze, piece.to);
    if (on === 'cell' && piece.to != null) {
      refuse(`${name}.to`, `left out, since "${kind}" stands on one cell`, piece.to);
    }
    if (on === 'passage' && slotBetween(maze, cell, to!) < 0) {
      refuse(`${name}.to`, `one open passage from its cell, since "${kind}" lies in one`, piece.to);
    }
    if (to === cell) refuse(`${name}.to`, `another cell, since "${kind}" is a pair`, piece.to);
    const earlier = counts.get(kind) ?? 0;
    counts.set(kind, earlier + 1);
    const group = checkWhole(`${name}.group`, piece.group ?? earlier, 0, MAX_GROUP);
    const look = piece.look == null ? undefined : checkName(`${name}.look`, piece.look);
    return { kind, cell, to, group, look };
  });
}

/** Two of a kind in one place would hide one of them from `pieceAt`. */
export function checkApart({ lattice }: Maze, kinds: Kinds, pieces: readonly Piece[]): void {
  const taken = new Set<string>();
  for (const { kind, cell, to = cell } of pieces) {
    const places = kinds.get(kind)!.on === 'pair' ? [cell, to] : [[cell, to].sort().join()];
    for (const place of places) {
      if (taken.has(`${place} ${kind}`)) {
        const { x, y } = lattice.cellAt(place === to ? to : cell);
        reject(`Two pieces of kind "${kind}" are in one place, at (${x}, ${y}).`);
      }
      taken.add(`${place} ${kind}`);
    }
  }
}
