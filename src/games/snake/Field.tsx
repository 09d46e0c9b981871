import { memo, type ReactElement } from 'react';
import { exists, type Board } from '../../core/board.js';
import { areaPath, runs } from '../../core/geometry/paths.js';
import { ArenaWalls } from '../../drawing/ArenaWalls.js';
import { paintAt, themed, type Paint } from '../../drawing/paint.js';
import { WallStrokes } from '../../drawing/WallStrokes.js';

const lawnColor = (paint: Paint): string =>
  paint.background ? paint.floor : themed('floor', '#7cc2422b');

/** They mark the cells without making a chequerboard. Each row is a line from the middle of its first cell. */
const Tufts = ({ rows, paint }: { rows: string[]; paint: Paint }): ReactElement => (
  <path
    className="rmk-flourish"
    d={rows.join('')}
    stroke={paint.background ? paint.wall : '#4c9a2a'}
    strokeOpacity={0.3}
    strokeWidth={0.1}
    strokeDasharray="0 1"
  />
);

/** An open lawn. */
export const Field = memo(function Field({
  cols,
  rows,
  wraps,
  paint,
}: {
  cols: number;
  rows: number;
  wraps: boolean;
  paint: Paint;
}): ReactElement {
  const border = { x: -0.14, y: -0.14, width: cols + 0.28, height: rows + 0.28, rx: 0.4 };
  return (
    <>
      <rect {...border} fill={lawnColor(paint)} />
      <Tufts
        rows={Array.from({ length: rows }, (_, y) => `M.5 ${y + 0.5}H${cols}`)}
        paint={paint}
      />
      <WallStrokes paint={paint}>
        <rect {...border} strokeDasharray={wraps ? '0.2 0.8' : undefined} />
      </WallStrokes>
    </>
  );
});

/** The lawn of a given grid, with its walls. Where it wraps, the border has a gap. */
export const WalledField = memo(function WalledField({
  board,
  paint,
}: {
  board: Board;
  paint: Paint;
}): ReactElement {
  const { cols, rows, count } = board.lattice;
  const isLawn = (cell: number): boolean => exists(board, cell);
  const tufts = Array.from({ length: rows }, (_, y) =>
    runs(
      0,
      cols,
      (x) => isLawn(y * cols + x),
      (x, length) => `M${x + 0.5} ${y + 0.5}H${x + length}`,
    ),
  );
  // The lawn takes the place of the floor that a masked board is drawn with.
  const wallPaint = { ...paintAt(paint, count), floor: 'none' };
  return (
    <>
      <path d={areaPath(board.lattice, [0, 0, cols, rows], isLawn)} fill={lawnColor(paint)} />
      <Tufts rows={tufts} paint={paint} />
      <ArenaWalls board={board} paint={wallPaint} />
    </>
  );
});
