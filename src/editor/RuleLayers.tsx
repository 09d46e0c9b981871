'use client';
import { useMemo, type ReactElement } from 'react';
import { orRefusal, type MazeError } from '../core/error.js';
import { geometryOf } from '../core/geometry/index.js';
import { pointText } from '../core/geometry/paths.js';
import type { Maze } from '../core/grid.js';
import type { PlacedArt, ShownPiece } from '../core/play/engine.js';
import { floorArt } from '../core/play/shown.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import { PieceArt, pieceAttributes } from '../drawing/RuleArt.js';
import type { Scene } from './rules/scene.js';

/** A piece that its rule hides from the player is drawn this faintly. */
const HIDDEN_OPACITY = 0.45;

/** The rules' floors, or how a rule has failed to give one. */
export function useFloor(maze: Maze): PlacedArt[] | MazeError {
  return useMemo(() => orRefusal(() => floorArt(maze)), [maze]);
}

interface ScenePiecesProps {
  readonly maze: Maze;
  readonly scene: Scene;
  readonly artwork: MazeArtwork | undefined;
}

export function ScenePieces({ maze, scene, artwork }: ScenePiecesProps): ReactElement[] {
  const draw = (piece: ShownPiece, at: number): ReactElement => (
    <g
      key={at}
      {...pieceAttributes(piece)}
      opacity={at < scene.pieces.length ? undefined : HIDDEN_OPACITY}
    >
      <PieceArt maze={maze} piece={piece} artwork={artwork} />
    </g>
  );
  return [...scene.pieces, ...scene.hidden].map(draw);
}

/** A small cross in each cell on which a player is stuck. */
export function trapsPath({ lattice }: Maze, traps: Uint8Array): string {
  const { center } = geometryOf(lattice);
  return [...traps.keys()]
    .filter((cell) => traps[cell])
    .map((cell) => `M${pointText(center(cell))}m-.1-.1l.2.2m0-.2l-.2.2`)
    .join('');
}
