import type { ReactElement, ReactNode } from 'react';
import { slotBetween } from '../core/board.js';
import { headingOf, partWay, type Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import type { Maze } from '../core/grid.js';
import type { PlacedArt, ShownPiece } from '../core/play/engine.js';
import { pieceArt } from '../core/play/shown.js';
import { asArtwork, type MazeArtwork } from './artwork.js';
import { translate } from './paint.js';

/** Art of a rule's, where it stands on the board. Text is scaled down, since browsers enlarge very small type. */
export const PlacedParts = ({ parts }: { parts: readonly PlacedArt[] }): ReactElement[] =>
  parts.map((part, at) => {
    if ('d' in part) return <path key={at} {...part} />;
    const { text, x, y, fontSize, ...paint } = part;
    return (
      <text
        key={at}
        {...paint}
        y={7}
        fontSize={20}
        fontWeight={700}
        textAnchor="middle"
        transform={`${translate([x, y])} scale(${fontSize / 20})`}
      >
        {text}
      </text>
    );
  });

/** Where a piece is drawn, and how far it is turned, in degrees: with its passage, or on both ends of its pair. */
export function spotsOfPiece(
  maze: Maze,
  { on, cell, to }: ShownPiece,
): { at: Point; turn: number }[] {
  const { center, side } = geometryOf(maze.lattice);
  if (on !== 'passage')
    return (on === 'pair' ? [cell, to!] : [cell]).map((end) => ({ at: center(end), turn: 0 }));
  const [a, b] = side(cell, slotBetween(maze, cell, to!))!;
  return [{ at: partWay(a, b, 0.5), turn: Math.round(360 * headingOf(a, b) - 90) }];
}

interface PieceArtProps {
  readonly maze: Maze;
  readonly piece: ShownPiece;
  readonly artwork: MazeArtwork | undefined;
}

/** A rule's piece in the host's artwork, or else in the rule's own art. */
export function PieceArt({ maze, piece, artwork }: PieceArtProps): ReactNode {
  const given = artwork?.pieces?.[piece.kind];
  const own = typeof given === 'function' ? given(piece.piece) : given;
  if (own == null) return <PlacedParts parts={pieceArt(maze, piece)} />;
  return spotsOfPiece(maze, piece).map(({ at, turn }, end) => (
    <g key={end} fill="currentColor" transform={`${translate(at)} rotate(${turn})`}>
      {asArtwork(own)}
    </g>
  ));
}

export const pieceAttributes = ({ kind, piece }: ShownPiece): Record<string, string | number> => ({
  'data-part': 'piece',
  'data-kind': kind,
  'data-x': piece.cell.x,
  'data-y': piece.cell.y,
});
