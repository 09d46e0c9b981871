'use client';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { Box, Point } from '../../core/geometry/geometry.js';
import { translate, type Paint } from '../../drawing/paint.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import { SIGHT, type Lights } from './useSight.js';

/** The edge of what was seen fades over these rings, from the outermost in. Strokes cost far less than a blur. */
const RINGS = [0, 1, 2, 3, 4, 5, 6, 7];
const RING_WIDTH = 0.11;
/** How clearly what was seen before still shows. */
const REMEMBERED = 0.55;

const gray = (share: number): string => `hsl(0 0% ${Math.round(100 * share)}%)`;

interface FogProps {
  readonly lights: Lights;
  readonly player: Point;
  readonly tiles: readonly number[];
  readonly drawn: Box;
  readonly paint: Paint;
  readonly children: ReactNode;
}

/** Shows its children clearly near the player, faintly where they were seen before, and nowhere else. */
export function Fog({
  lights,
  player,
  tiles,
  drawn: [x, y, right, bottom],
  paint,
  children,
}: FogProps): ReactElement {
  const id = useId().replace(/\W/g, '');
  const area = { x, y, width: right - x, height: bottom - y };
  const rings = (shade: (share: number) => number): ReactElement[] =>
    RINGS.map((ring) => (
      <use
        key={ring}
        href={`#${id}lights`}
        stroke={gray(shade((ring + 1) / RINGS.length))}
        strokeWidth={2 * (SIGHT + (1 - ring) * RING_WIDTH)}
      />
    ));
  return (
    <>
      <radialGradient id={`${id}lamp`}>
        <stop offset="0.6" stopColor="#fff" />
        <stop offset="1" stopColor="#fff" stopOpacity="0" />
      </radialGradient>
      <mask id={`${id}seen`} className="rmk-mask" maskUnits="userSpaceOnUse" {...area}>
        <TiledPath id={`${id}lights`} tiles={tiles} strand={lights} />
        {rings((share) => share * REMEMBERED)}
        <circle transform={translate(player)} r={SIGHT + RING_WIDTH} fill={`url(#${id}lamp)`} />
      </mask>
      <mask id={`${id}unseen`} className="rmk-mask" maskUnits="userSpaceOnUse" {...area}>
        <rect {...area} fill="#fff" />
        {rings((share) => 1 - share)}
      </mask>
      <rect {...area} fill={paint.fog} mask={`url(#${id}unseen)`} pointerEvents="none" />
      <g mask={`url(#${id}seen)`}>{children}</g>
    </>
  );
}
