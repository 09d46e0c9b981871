'use client';
import { useMemo, type ReactElement } from 'react';
import type { Point } from '../../core/geometry/geometry.js';
import { pointText } from '../../core/geometry/paths.js';
import type { Cell } from '../../core/types.js';
import { themed, translate } from '../../drawing/paint.js';
import { isOver } from '../../shell/state/status.js';
import type { Ticker } from '../../shell/state/ticker.js';
import { useTickProgress } from '../../shell/state/useTickProgress.js';
import { FIRST_LENGTH, segment, type SnakeState } from './rules/index.js';

const SKIN = /* @__PURE__ */ themed('snake', '#1f9d61');

/** The step between two touching cells, which is a short one across a wrapping edge too. */
const stepOf = (from: number, to: number): number =>
  Math.abs(to - from) > 1 ? Math.sign(from - to) : to - from;

/** The point that lies a share of the way from one cell towards the next. */
const toward = (from: Cell, to: Cell, share: number): Point => [
  from.x + 0.5 + stepOf(from.x, to.x) * share,
  from.y + 0.5 + stepOf(from.y, to.y) * share,
];

const wraps = (a: Cell, b: Cell): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 1;

/** Path data along part of a step. Across an edge, it leaves on one side and comes back on the other. */
const stretch = (from: Cell, to: Cell, begin: number, end: number): string =>
  `L${pointText(toward(from, to, end))}` +
  (wraps(from, to)
    ? `M${pointText(toward(to, from, 1 - begin))}L${pointText(toward(to, from, 1 - end))}`
    : '');

/** The snake as one path. Only its two ends change between ticks. */
export function Body({ state, ticker }: { state: SnakeState; ticker: Ticker }): ReactElement {
  const { head, length, heading, tailMoved, status } = state;
  const progress = useTickProgress(ticker);
  const cellAt = (back: number): Cell => state.lattice.cellAt(segment(state, back));
  const share = isOver(status) || state.steps < FIRST_LENGTH ? 1 : progress;

  const middle = useMemo(() => {
    const at = (back: number): Cell => state.lattice.cellAt(segment(state, back));
    let path = '';
    for (let back = state.length - 1; back > 1; back--) {
      const [from, to, next] = [at(back), at(back - 1), at(back - 2)];
      const straight = back > 2 && 2 * to.x === from.x + next.x && 2 * to.y === from.y + next.y;
      if (!straight) path += stretch(from, to, 0, 1);
    }
    return path;
  }, [state]);

  const tail = cellAt(length - 1);
  const left = tailMoved ? cellAt(length) : tail;
  const neck = cellAt(1);
  const face = share > 0.5 ? toward(head, neck, 1 - share) : toward(neck, head, share);
  return (
    <>
      <path
        className="rmk-snake"
        d={`M${pointText(toward(left, tail, share))}${stretch(left, tail, share, 1)}${middle}${stretch(neck, head, 0, share)}`}
        stroke={SKIN}
        strokeWidth={0.72}
      />
      <g
        className="rmk-player"
        data-part="player"
        data-x={head.x}
        data-y={head.y}
        transform={`${translate(face)} rotate(${heading * 90})`}
      >
        <circle r={0.48} fill={SKIN} />
        <path d="M-.21-.1h0m.42 0h0" stroke="#fff" strokeWidth={0.34} />
        <path
          d={status === 'lost' ? 'M-.26-.1h.1m.32 0h.1' : 'M-.21-.16h0m.42 0h0'}
          stroke="#1c2024"
          strokeWidth={status === 'lost' ? 0.08 : 0.17}
        />
      </g>
    </>
  );
}
