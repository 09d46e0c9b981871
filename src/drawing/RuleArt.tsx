import type { ReactElement, ReactNode } from 'react';
import { letteringOf, type Stroke } from '../core/geometry/stroke.js';
import type { Maze } from '../core/grid.js';
import { engineOf, type ShownPiece } from '../core/play/engine.js';
import { pieceArt } from '../core/play/shown.js';
import { asArtwork, type MazeArtwork } from './artwork.js';
import { translate } from './paint.js';

/** One path of a picture, or its lettering. */
export const StrokeOrText = ({ stroke }: { stroke: Stroke }): ReactElement =>
  stroke.text === undefined ? (
    <path pointerEvents="none" {...stroke} />
  ) : (
    <text pointerEvents="none" {...letteringOf(stroke)}>
      {stroke.text}
    </text>
  );

/** Art of a rule's, where it stands on the board. */
export const PlacedParts = ({ parts }: { parts: readonly Stroke[] }): ReactElement[] =>
  parts.map((part, at) => <StrokeOrText key={at} stroke={part} />);

interface PieceArtProps {
  readonly maze: Maze;
  readonly piece: ShownPiece;
  readonly artwork: MazeArtwork | undefined;
  /** What a still picture does to each part of the rule's own art. */
  readonly inked?: (part: Stroke) => Stroke;
}

/** A rule's piece in the host's artwork, or else in the rule's own art. */
export function PieceArt({
  maze,
  piece,
  artwork,
  inked = (part) => part,
}: PieceArtProps): ReactNode {
  const given = artwork?.pieces?.[piece.kind];
  const own = typeof given === 'function' ? given(piece.piece) : given;
  if (own == null) return <PlacedParts parts={pieceArt(maze, piece).map(inked)} />;
  return engineOf(maze)
    .placementsOf(maze, piece)
    .map(({ at, heading }, end) => (
      <g
        key={end}
        fill="currentColor"
        transform={`${translate(at)} rotate(${Math.round(360 * heading)})`}
      >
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
