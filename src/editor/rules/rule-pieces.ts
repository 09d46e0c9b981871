// Which rules a maze has. One joins with its first piece and leaves with its last, so that a maze
// in which no rule is at work is a plain one.
import { slotBetween } from '../../core/board.js';
import type { Maze, Piece } from '../../core/grid.js';
import type { PieceKind } from '../../core/play/definition.js';
import { checkRules, definitionOf, owns } from '../../core/play/engine.js';
import type { MazeRule } from '../../core/types.js';

export const kindsOfRule = (rule: MazeRule): [kind: string, PieceKind][] =>
  Object.entries(definitionOf(rule).pieces ?? {});

export const ruleOf = (maze: Maze, piece: Piece): MazeRule =>
  maze.rules!.find((rule) => owns(rule, piece))!;

export const kindOf = (maze: Maze, piece: Piece): PieceKind =>
  definitionOf(ruleOf(maze, piece)).pieces![piece.kind];

export const liesInPassage = (maze: Maze, piece: Piece): boolean =>
  kindOf(maze, piece).on === 'passage';

export const piecesOfRule = ({ pieces = [] }: Maze, rule: MazeRule): Piece[] =>
  pieces.filter((piece) => owns(rule, piece));

/** Those that stand on a cell, a pair by either end. */
export const piecesOn = (maze: Maze, cell: number): Piece[] =>
  (maze.pieces ?? []).filter(
    (piece) => (piece.cell === cell || piece.to === cell) && !liesInPassage(maze, piece),
  );

export const piecesBetween = (maze: Maze, a: number, b: number): Piece[] =>
  (maze.pieces ?? []).filter(
    (piece) =>
      ((piece.cell === a && piece.to === b) || (piece.cell === b && piece.to === a)) &&
      liesInPassage(maze, piece),
  );

/** Such a rule, as ice, stays until it is switched off. */
export const actsWithoutPieces = (rule: MazeRule): boolean =>
  !!definitionOf(rule).floor || !kindsOfRule(rule).length;

export const hasRule = ({ rules = [] }: Maze, { name }: MazeRule): boolean =>
  rules.some((rule) => rule.name === name);

function withRuleList(maze: Maze, list: readonly MazeRule[], pieces: readonly Piece[]): Maze {
  const rules = checkRules(list);
  return { ...maze, rules, pieces: rules && pieces };
}

export const withRule = (maze: Maze, rule: MazeRule): Maze =>
  hasRule(maze, rule) ? maze : withRuleList(maze, [...(maze.rules ?? []), rule], maze.pieces ?? []);

/** Switches a rule on, or off together with its pieces. */
export function flipRule(maze: Maze, rule: MazeRule): Maze {
  if (!hasRule(maze, rule)) return withRule(maze, rule);
  const others = maze.rules!.filter(({ name }) => name !== rule.name);
  const pieces = (maze.pieces ?? []).filter((piece) => !owns(rule, piece));
  return withRuleList(maze, others, pieces);
}

/**
 * A rule may count on its pieces being numbered from 0 with no gap, so later ones move up into a
 * number that has fallen out of use. Where pieces of one kind share a number, it means something else.
 */
function renumbered(before: readonly Piece[], kept: readonly Piece[]): Map<Piece, Piece> {
  const isCounted =
    new Set(before.map(({ kind, group }) => `${group} ${kind}`)).size === before.length;
  const freed = new Set(isCounted ? before.map(({ group }) => group) : []);
  for (const { group } of kept) freed.delete(group);
  const gaps = [...freed];
  return new Map(
    kept.map((piece) => [
      piece,
      { ...piece, group: piece.group - gaps.filter((gap) => gap < piece.group).length },
    ]),
  );
}

export function withoutPieces(maze: Maze, goes: (piece: Piece) => boolean): Maze {
  const gone = new Set(maze.pieces?.filter(goes));
  if (!gone.size) return maze;
  const successors = new Map<Piece, Piece>();
  const rules = maze.rules!.filter((rule) => {
    const before = piecesOfRule(maze, rule);
    const kept = before.filter((piece) => !gone.has(piece));
    for (const [piece, next] of renumbered(before, kept)) successors.set(piece, next);
    return kept.length > 0 || !before.length || actsWithoutPieces(rule);
  });
  const pieces = maze.pieces!.flatMap((piece) => successors.get(piece) ?? []);
  return withRuleList(maze, rules, pieces);
}

/** A piece goes when its passage does. */
export const withoutStrayPieces = (maze: Maze): Maze =>
  withoutPieces(
    maze,
    (piece) => liesInPassage(maze, piece) && slotBetween(maze, piece.cell, piece.to!) < 0,
  );
