import { memo, type ReactElement } from 'react';
import { themed, type Paint } from '../../drawing/paint.js';
import { WallStrokes } from '../../drawing/WallStrokes.js';

/** A lawn, whose tufts mark the cells without making a chequerboard. */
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
      <rect {...border} fill={paint.background ? paint.floor : themed('floor', '#7cc2422b')} />
      <path
        className="rmk-flourish"
        d={Array.from({ length: rows }, (_, y) => `M.5 ${y + 0.5}H${cols}`).join('')}
        stroke={paint.background ? paint.wall : '#4c9a2a'}
        strokeOpacity={0.3}
        strokeWidth={0.1}
        strokeDasharray="0 1"
      />
      <WallStrokes paint={paint}>
        <rect {...border} strokeDasharray={wraps ? '0.2 0.8' : undefined} />
      </WallStrokes>
    </>
  );
});
