'use client';
import { useMemo, type ReactElement } from 'react';
import { pointText, rounded } from '../../core/geometry/paths.js';
import { Eyes } from '../../drawing/sprites.js';
import { translate } from '../../drawing/paint.js';
import { isOver } from '../../shell/state/session.js';
import { useTickProgress, type Ticker } from '../../shell/state/time.js';
import type { SnakeState } from './rules/index.js';
import { FIRST_LENGTH } from './rules/level.js';
import { pointOnSpine, spineOnward, spinePath } from './spine.js';

const WIDTH = 0.76;
/** The tail thins over its last two cells, in this many slices. */
const TAIL_CELLS = 2;
const TAIL_SLICES = 8;
const TIP_WIDTH = 0.28;

/** The snake. Only its two ends change between ticks. */
export function Body({
  state,
  ticker,
  color,
}: {
  state: SnakeState;
  ticker: Ticker;
  color: string;
}): ReactElement {
  const { head, length, heading, tailMoved, status, steps, meals } = state;
  const progress = useTickProgress(ticker);
  const nose = isOver(status) || steps < FIRST_LENGTH ? 0 : 1 - progress;
  const tip = length - 1 + (tailMoved ? nose : 0);
  const [trunkEnd, tailStart] = [length - 1 - TAIL_CELLS, tip - TAIL_CELLS];
  const trunk = useMemo(() => spineOnward(state, 1, trunkEnd), [state, trunkEnd]);
  const body = spinePath(state, nose, 1) + trunk + spineOnward(state, trunkEnd, tailStart);
  const slice = TAIL_CELLS / TAIL_SLICES;
  const lost = status === 'lost';
  const face = pointOnSpine(state, nose);

  return (
    <>
      <path
        className="rmk-flourish"
        d={body}
        transform="translate(.04 .1)"
        stroke="#0003"
        strokeWidth={WIDTH}
      />
      <g className="rmk-snake" stroke={color}>
        {Array.from({ length: TAIL_SLICES }, (_, at) => (
          <path
            key={at}
            d={spinePath(state, tailStart + at * slice, tailStart + (at + 1) * slice)}
            strokeWidth={rounded(WIDTH - ((WIDTH - TIP_WIDTH) * (at + 1)) / TAIL_SLICES)}
          />
        ))}
        <path d={body} strokeWidth={WIDTH} />
        {/* A meal stays where it was swallowed, as a bulge that the body slides over. */}
        {meals.map(
          (meal) =>
            steps - meal > nose &&
            steps - meal < tailStart + 0.5 && (
              <path
                key={meal}
                d={`M${pointText(pointOnSpine(state, steps - meal))}h0`}
                strokeWidth={1.06}
              />
            ),
        )}
      </g>
      <path d={body} stroke="#fff2" strokeWidth={0.4} />
      <path d={body} stroke="#fff9" strokeWidth={0.17} strokeDasharray="0 1" />
      <g
        className="rmk-player"
        data-part="player"
        data-x={head.x}
        data-y={head.y}
        transform={`${translate(face)} rotate(${heading * 90})`}
      >
        <g key={meals.at(-1)} className={meals.length ? 'rmk-gulp' : undefined}>
          {!lost && <path d="M0-.5v-.2l-.1-.12M0-.7l.1-.12" stroke="#e5484d" strokeWidth={0.07} />}
          <ellipse rx={0.5} ry={0.55} fill={color} />
          <g transform="translate(0 -.02) scale(1.55)">
            <Eyes heading="up" isOut={lost} />
          </g>
        </g>
      </g>
    </>
  );
}
