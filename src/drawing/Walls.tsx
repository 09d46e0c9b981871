import { memo, type ReactElement, type ReactNode } from 'react';
import { exists, hasBridges, MISSING, type Board } from '../core/board.js';
import { LOOK } from '../core/geometry/look.js';
import { areaPath, decksPath, wallsPath } from '../core/geometry/paths.js';
import { boxOfTile } from '../core/geometry/tiles.js';
import { remembering } from '../core/remembering.js';
import type { Paint } from './paint.js';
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

interface WallsProps {
  readonly board: Board;
  readonly tiles: readonly number[];
  readonly paint: Paint;
  /** Lies on the floor, under the walls. */
  readonly children?: ReactNode;
}

/** The walls in some tiles: one path for each, drawn when it mounts and never again. */
export function Walls({ board, tiles, paint, children }: WallsProps): ReactElement {
  const { holed, bridged } = traitsOf(board);
  const each = (Tile: typeof WallTile): ReactElement[] =>
    tiles.map((tile) => <Tile key={tile} board={board} tile={tile} />);
  return (
    <>
      {holed && (
        <g
          className={board.solid ? 'rmk-blocks' : undefined}
          fill={board.solid ? paint.wall : paint.floor}
          pointerEvents="none"
        >
          {each(AreaTile)}
        </g>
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
