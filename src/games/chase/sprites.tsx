import { memo, type ReactElement } from 'react';
import { rounded } from '../../core/geometry/paths.js';
import type { Direction } from '../../core/types.js';
import { DARK, Eyes } from '../../drawing/artwork.js';
import { themed } from '../../drawing/paint.js';
import { ARCADE_LIVES } from './rules/index.js';

/** Each monster differs in outline as well as in colour: horned, spiked, antennaed, winged and eared. */
const LOOKS = [
  ['#8e4ec6', 'M-.3-.36-.13-.22h.26L.3-.36V.14Q.3.33.12.33h-.24Q-.3.33-.3.14z'],
  [
    '#12a594',
    'M0-.38l.1.13.17-.02-.02.17L.38 0 .25.10l.02.17L.1.25 0 .38-.1.25l-.17.02.02-.17L-.38 0l.13-.1-.02-.17.17.02z',
  ],
  ['#3e7bfa', 'M-.3-.17h.27v-.11a.06.06 0 1 1 .06 0v.11H.3v.38H.2v.12H.1V.21h-.2v.12h-.1V.21h-.1z'],
  [
    '#76839c',
    'M0-.25q.17 0 .22.10L.39-.28.34.14.22.09Q.15.32 0 .34-.15.32-.22.09l-.12.05-.05-.42.17.13Q-.17-.25 0-.25z',
  ],
  ['#5c9c1f', 'M-.29-.06a.15.15 0 1 1 .21-.17h.16a.15.15 0 1 1 .21.17Q.36.32 0 .32T-.29-.06z'],
];
const RADIUS = 0.38;

interface MonsterProps {
  readonly number: number;
  readonly heading: Direction;
  readonly scared: boolean;
}

export const MonsterSprite = memo(function MonsterSprite({
  number,
  heading,
  scared,
}: MonsterProps): ReactElement {
  const [own, outline] = LOOKS[number % LOOKS.length];
  const color = themed(`monster-${(number % LOOKS.length) + 1}`, own);
  return (
    <>
      <path
        d={outline}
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

/** One ball for each life that is left, and a ring for each that is lost. */
export const LifeIcons = ({ lives, color }: { lives: number; color: string }): ReactElement => (
  <svg aria-hidden width="54" viewBox={`-.5 -.5 ${ARCADE_LIVES} 1`} strokeLinecap="round">
    {Array.from({ length: ARCADE_LIVES }, (_, at) => (
      <g key={at} transform={`translate(${at})`}>
        {at < lives ? (
          <PlayerSprite jaw={1} color={color} />
        ) : (
          <circle r={0.36} fill="none" stroke="#888" strokeWidth={0.08} />
        )}
      </g>
    ))}
  </svg>
);
