// What a maze's rules draw, and whether they take it at all. A rule is the host's code, and may fail.
import { MazeError, orRefusal } from '../../core/error.js';
import { createGrid, type Maze } from '../../core/grid.js';
import { definitionOf, engineOf, type ShownPiece } from '../../core/play/engine.js';
import { shownPieces } from '../../core/play/shown.js';
import { walkerAtStart } from '../../core/walk.js';

export interface Scene {
  /** As a player sees them before the first turn. */
  readonly pieces: readonly ShownPiece[];
  /** Placed, but not shown to that player. */
  readonly hidden: readonly ShownPiece[];
  readonly fault?: MazeError;
}

function piecesAsPlaced(maze: Maze): ShownPiece[] {
  const rules = maze.rules?.map((rule) => ({
    ...rule,
    _definition: { ...definitionOf(rule), show: undefined },
  }));
  return shownPieces({ ...maze, rules }, { cell: maze.start, held: 0, states: [] });
}

export function sceneOf(maze: Maze): Scene {
  const placed = orRefusal(() => piecesAsPlaced(maze));
  if (placed instanceof MazeError) return { pieces: [], hidden: [], fault: placed };
  const pieces = orRefusal(() => shownPieces(maze, walkerAtStart(maze)));
  if (pieces instanceof MazeError) return { pieces: placed, hidden: [], fault: pieces };
  const placeOf = ({ kind, cell, to }: ShownPiece): string => `${cell} ${to} ${kind}`;
  const places = new Set(pieces.map(placeOf));
  return { pieces, hidden: placed.filter((piece) => !places.has(placeOf(piece))) };
}

/** Why the rules do not take an edit, if they do not. A rule that could not draw before stops no edit. */
export function objectionTo(next: Maze, before: Maze): string | undefined {
  if (!next.rules) return;
  const { pieces } = createGrid({ ...next });
  const refusal = orRefusal(() => engineOf(next).withRules(next, next.rules!, pieces));
  // A rule that throws a `MazeError` has worded its refusal itself.
  if (refusal instanceof MazeError)
    return (refusal.cause instanceof MazeError ? refusal.cause : refusal).message;
  const { fault } = sceneOf(next);
  return fault && !sceneOf(before).fault ? fault.message : undefined;
}
