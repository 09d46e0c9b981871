import type { ReactElement } from 'react';
import { exists, type Board } from '../core/board.js';
import { geometryOf } from '../core/geometry/index.js';
import { areaPath, runs, wallsPath } from '../core/geometry/paths.js';
import { tilesIn, wholeBox } from '../core/geometry/tiles.js';
import type { Paint } from './paint.js';
import { Walls } from './Walls.js';
import { WallStrokes } from './WallStrokes.js';

/** In full colour, blocks would outshine what moves between them. */
const BLOCK_OPACITY = 0.3;

/** The outer sides of the blocks along the edge. They close the outline beside a tunnel. */
function rimPath(board: Board): string {
  const { cols, rows, indexOf } = board.lattice;
  const isBlock = (x: number, y: number): boolean => !exists(board, indexOf(x, y));
  const across = (y: number, edge: number): string =>
    runs(
      0,
      cols,
      (x) => isBlock(x, y),
      (x, length) => `M${x} ${edge}h${length}`,
    );
  const down = (x: number, edge: number): string =>
    runs(
      0,
      rows,
      (y) => isBlock(x, y),
      (y, length) => `M${edge} ${y}v${length}`,
    );
  return across(0, 0) + across(rows - 1, rows) + down(0, 0) + down(cols - 1, cols);
}

/** All the walls of a real-time game's board. Blocks are outlined, and tinted inside. */
export function ArenaWalls({ board, paint }: { board: Board; paint: Paint }): ReactElement {
  const geometry = geometryOf(board.lattice);
  const box = wholeBox(geometry);
  if (!board.solid) return <Walls board={board} tiles={tilesIn(geometry, box)} paint={paint} />;
  return (
    <>
      <path
        d={areaPath(board.lattice, box, (cell) => !exists(board, cell))}
        fill={paint.wall}
        fillOpacity={BLOCK_OPACITY}
        pointerEvents="none"
      />
      <WallStrokes paint={paint}>
        <path d={wallsPath(board, box) + rimPath(board)} />
      </WallStrokes>
    </>
  );
}
