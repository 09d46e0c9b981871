'use client';
import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { exists, hasBridges, MISSING, type Board } from '../core/board.js';
import type { Box } from '../core/geometry/geometry.js';
import { LOOK } from '../core/geometry/look.js';
import { areaPath, decksPath, groundPoints, wallsPath } from '../core/geometry/paths.js';
import { boxOfTile } from '../core/geometry/tiles.js';
import { remembering } from '../core/remembering.js';
import { GROUNDS, type MazeArtwork } from './artwork.js';
import type { Paint } from './paint.js';
import { Repeated } from './Repeated.js';
import { WallStrokes } from './WallStrokes.js';

/** Each takes a look at every cell, so it is worked out once. */
export const traitsOf = /* @__PURE__ */ remembering((board: Board) => ({
  holed: board.cells.includes(MISSING),
  bridged: hasBridges(board),
}));

interface TileProps {
  readonly board: Board;
  readonly tile: number;
}

const WallTile = memo(function WallTile({ board, tile }: TileProps): ReactElement {
  return <path d={wallsPath(board, boxOfTile(tile))} />;
});

/** The blocks of a solid maze, or the floor of a masked one. */
const AreaTile = memo(function AreaTile({ board, tile }: TileProps): ReactElement {
  return (
    <path
      d={areaPath(board.lattice, boxOfTile(tile), (cell) => exists(board, cell) === !board.solid)}
    />
  );
});

const DeckTile = memo(function DeckTile({ board, tile }: TileProps): ReactElement {
  return <path d={decksPath(board, boxOfTile(tile))} />;
});

/** The host's artwork in the floor cells or the blocks of a box. */
function Ground({
  board,
  box,
  kind,
  node,
}: {
  board: Board;
  box: Box;
  kind: 'floor' | 'block';
  node: ReactNode;
}): ReactElement {
  const [left, top, right, bottom] = box;
  const points = useMemo(
    () => groundPoints(board, [left, top, right, bottom], kind),
    [board, left, top, right, bottom, kind],
  );
  return <Repeated node={node} points={points} />;
}

interface WallsProps {
  readonly board: Board;
  readonly tiles: readonly number[];
  readonly paint: Paint;
  readonly artwork?: MazeArtwork;
  /** Lies on the floor, under the walls. */
  readonly children?: ReactNode;
}

/** The walls in some tiles: one path for each, drawn when it mounts and never again. */
export function Walls({ board, tiles, paint, artwork, children }: WallsProps): ReactElement {
  const { holed, bridged } = traitsOf(board);
  const each = (Tile: typeof WallTile): ReactElement[] =>
    tiles.map((tile) => <Tile key={tile} board={board} tile={tile} />);
  return (
    <>
      {holed && !(board.solid && artwork?.block != null) && (
        <g fill={board.solid ? paint.wall : paint.floor} pointerEvents="none">
          {each(AreaTile)}
        </g>
      )}
      {GROUNDS.map(
        (kind) =>
          artwork?.[kind] != null &&
          tiles.map((tile) => (
            <Ground
              key={`${kind} ${tile}`}
              board={board}
              box={boxOfTile(tile)}
              kind={kind}
              node={artwork[kind]}
            />
          )),
      )}
      {bridged && (
        <g fill={paint.wall} fillOpacity={LOOK.deckOpacity} pointerEvents="none">
          {each(DeckTile)}
        </g>
      )}
      {children}
      <WallStrokes paint={paint}>{each(WallTile)}</WallStrokes>
    </>
  );
}
