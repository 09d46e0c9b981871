import { memo, type ReactElement } from 'react';
import { exists, MISSING, type Board } from '../core/board.js';
import { areaPath, wallsPath } from '../core/geometry/paths.js';
import { boxOfTile } from '../core/geometry/tiles.js';
import { themed, WALL, WALL_WIDTH } from './paint.js';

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
  readonly color?: string;
}

/** The walls in some tiles: one path for each, drawn when it mounts and never again. */
export function Walls({ board, tiles, color = WALL }: WallsProps): ReactElement {
  if (!holed.has(board)) holed.set(board, board.cells.includes(MISSING));
  const each = (Tile: typeof WallTile): ReactElement[] =>
    tiles.map((tile) => <Tile key={tile} board={board} tile={tile} />);
  // Without `pointerEvents`, every press would be tested against each stroke of each path.
  return (
    <>
      {holed.get(board) && (
        <g
          className={board.solid ? 'rmk-blocks' : undefined}
          fill={board.solid ? color : themed('floor', '#8882')}
          pointerEvents="none"
        >
          {each(AreaTile)}
        </g>
      )}
      <g
        className="rmk-walls"
        data-part="walls"
        stroke={color}
        strokeWidth={WALL_WIDTH}
        pointerEvents="none"
      >
        {each(WallTile)}
      </g>
    </>
  );
}
