// The tools for the pieces of rules.
import { doorBetween, type Door, type Maze, type Piece } from '../../core/grid.js';
import type { PieceKind } from '../../core/play/definition.js';
import type { MazeRule } from '../../core/types.js';
import type { Outcome, Target } from './outcome.js';
import { obstacleAt } from './ends-and-items.js';
import { piecesBetween, piecesOn, ruleOf, withoutPieces, withRule } from './rule-pieces.js';
import { opened, passageAt } from './walls.js';

/** The tool for one kind of piece. */
export interface PieceTool extends Pick<PieceKind, 'on'> {
  readonly rule: MazeRule;
  readonly kind: string;
}

/** The piece that a target means: one in its passage, or else one on its cell. */
export function pieceAt(maze: Maze, { cell, edge }: Target): Piece | undefined {
  const passage = edge && passageAt(maze, edge);
  return (passage && piecesBetween(maze, ...passage).at(-1)) ?? piecesOn(maze, cell).at(-1);
}

const ownPieceOn = (maze: Maze, tool: PieceTool, cell: number): Piece | undefined =>
  piecesOn(maze, cell).find(({ kind }) => kind === tool.kind);

/** It takes the lowest number that its kind has free, so the second gate belongs to the second switch. */
function withPiece(maze: Maze, { rule, kind }: PieceTool, cell: number, to?: number): Maze {
  const { pieces = [] } = maze;
  const used = new Set(pieces.filter((piece) => piece.kind === kind).map(({ group }) => group));
  let group = 0;
  while (used.has(group)) group++;
  return { ...withRule(maze, rule), pieces: [...pieces, { kind, cell, to, group }] };
}

const withChanged = (maze: Maze, piece: Piece, change: Partial<Piece>): Maze => ({
  ...maze,
  pieces: maze.pieces!.map((each) => (each === piece ? { ...piece, ...change } : each)),
});

/** A new piece points away from the pressed cell, and a press turns one round. A drag points it its own way. */
function placeInPassage(maze: Maze, tool: PieceTool, target: Target, from?: Target): Outcome {
  const next = opened(maze, target.edge!);
  if (typeof next === 'string') return next;
  const [a, b] = passageAt(next, target.edge!)!;
  const [cell, to]: Door = b === (from ?? target).cell ? [b, a] : [a, b];
  const there = piecesBetween(next, a, b);
  const own = there.find(({ kind }) => kind === tool.kind);
  if (own) return withChanged(next, own, from ? { cell, to } : { cell: own.to, to: own.cell });
  if (there.length || doorBetween(next, a, b) >= 0) return 'cellTaken';
  return withPiece(next, tool, cell, to);
}

/** `from` is where a drag began, or the first end of a pair. A piece that stands there is moved. */
export function place(maze: Maze, tool: PieceTool, target: Target, from?: Target): Outcome {
  if (tool.on === 'passage') return placeInPassage(maze, tool, target, from);
  const { cell } = target;
  if (from?.cell === cell) return maze;
  const moved = from && ownPieceOn(maze, tool, from.cell);
  const there = !from && ownPieceOn(maze, tool, cell);
  if (there) return withoutPieces(maze, (piece) => piece === there);
  const obstacle = obstacleAt(maze, cell);
  if (obstacle) return obstacle;
  if (moved) return withChanged(maze, moved, moved.cell === from.cell ? { cell } : { to: cell });
  if (tool.on === 'cell') return withPiece(maze, tool, cell);
  if (!from) return maze;
  return obstacleAt(maze, from.cell) ?? withPiece(maze, tool, from.cell, cell);
}

/** Gives the piece at a target the number of the one at `from`, as a gate that of its switch. */
export function link(maze: Maze, target: Target, from?: Target): Outcome {
  const [piece, model] = [pieceAt(maze, target), from && pieceAt(maze, from)];
  if (piece && (!from || piece === model)) return maze;
  if (!piece || !model || piece.kind === model.kind || ruleOf(maze, piece) !== ruleOf(maze, model))
    return 'cannotLink';
  return withChanged(maze, piece, { group: model.group });
}
