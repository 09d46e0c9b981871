import { memo, type ReactElement } from 'react';
import { rounded } from '../../core/geometry/paths.js';
import type { Direction } from '../../core/types.js';
import { DARK, Eyes } from '../../drawing/sprites.js';

/** Each monster differs in outline as well as in colour: horned, spiked, antennaed, winged and eared. */
const OUTLINES = [
  'M-.3-.36-.13-.22h.26L.3-.36V.14Q.3.33.12.33h-.24Q-.3.33-.3.14z',
  'M0-.38l.1.13.17-.02-.02.17L.38 0 .25.10l.02.17L.1.25 0 .38-.1.25l-.17.02.02-.17L-.38 0l.13-.1-.02-.17.17.02z',
  'M-.3-.17h.27v-.11a.06.06 0 1 1 .06 0v.11H.3v.38H.2v.12H.1V.21h-.2v.12h-.1V.21h-.1z',
  'M0-.25q.17 0 .22.10L.39-.28.34.14.22.09Q.15.32 0 .34-.15.32-.22.09l-.12.05-.05-.42.17.13Q-.17-.25 0-.25z',
  'M-.29-.06a.15.15 0 1 1 .21-.17h.16a.15.15 0 1 1 .21.17Q.36.32 0 .32T-.29-.06z',
];
const RADIUS = 0.38;

interface MonsterProps {
  readonly number: number;
  readonly color: string;
  readonly heading: Direction;
  readonly scared: boolean;
}

export const MonsterSprite = memo(function MonsterSprite({
  number,
  color,
  heading,
  scared,
}: MonsterProps): ReactElement {
  return (
    <>
      <path
        d={OUTLINES[number % OUTLINES.length]}
        transform="scale(1.25)"
        fill={color}
        fillOpacity={scared ? 0.15 : 1}
        stroke={color}
        strokeWidth={0.06}
      />
      {scared ? (
        <path
          d="M-.14-.06h0m.28 0h0M-.17.17l.11-.06.12.06.11-.06"
          fill="none"
          stroke={color}
          strokeWidth={0.09}
        />
      ) : (
        <Eyes heading={heading} />
      )}
    </>
  );
});

/** A ball that faces right, with its mouth open by `jaw`, from 0 to 1. */
export function PlayerSprite({ jaw, color }: { jaw: number; color: string }): ReactElement {
  const gape = rounded(0.02 + 0.23 * jaw);
  const lip = rounded(Math.sqrt(RADIUS * RADIUS - gape * gape));
  return (
    <g transform="scale(1.2)">
      <path d={`M-.04 0 ${lip} ${gape}A${RADIUS} ${RADIUS} 0 1 1 ${lip} ${-gape}z`} fill={color} />
      <path d="M-.05-.19h0" stroke="#fff" strokeWidth={0.2} />
      <path d="M-.02-.19h0" stroke={DARK} strokeWidth={0.1} />
    </g>
  );
}
