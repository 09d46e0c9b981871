import { memo, type ReactElement, type ReactNode } from 'react';
import { exists, MISSING, type Board } from '../core/board.js';
import { areaPath, wallsPath } from '../core/geometry/paths.js';
import { boxOfTile } from '../core/geometry/tiles.js';
import type { Paint } from './paint.js';
import { WallStrokes } from './WallStrokes.js';

const holed = new WeakMap<Board, boolean>();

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

interface WallsProps {
  readonly board: Board;
  readonly tiles: readonly number[];
  readonly paint: Paint;
  /** Lies on the floor, under the walls. */
  readonly children?: ReactNode;
}

/** The walls in some tiles: one path for each, drawn when it mounts and never again. */
export function Walls({ board, tiles, paint, children }: WallsProps): ReactElement {
  if (!holed.has(board)) holed.set(board, board.cells.includes(MISSING));
  const each = (Tile: typeof WallTile): ReactElement[] =>
    tiles.map((tile) => <Tile key={tile} board={board} tile={tile} />);
  return (
    <>
      {holed.get(board) && (
        <g
          className={board.solid ? 'rmk-blocks' : undefined}
          fill={board.solid ? paint.wall : paint.floor}
          pointerEvents="none"
        >
          {each(AreaTile)}
        </g>
      )}
      {children}
      <WallStrokes paint={paint}>{each(WallTile)}</WallStrokes>
    </>
  );
}
