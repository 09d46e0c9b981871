'use client';
import { memo, type ReactElement } from 'react';
import { STEP_X, STEP_Y } from '../../core/direction.js';
import { rounded } from '../../core/geometry/paths.js';
import { PLAYER, themed, translate } from '../../drawing/paint.js';
import type { Ticker } from '../../shell/state/ticker.js';
import { useTickProgress } from '../../shell/state/useTickProgress.js';
import { slotOf, type Actor } from './rules/monsters.js';
import type { ChaseState } from './rules/index.js';

/** Each monster differs in outline as well as in colour: horned, spiked, antennaed, winged and eared. */
const LOOKS = [
  ['#8e4ec6', 'M-.3-.36-.13-.22h.26L.3-.36V.14Q.3.33.12.33h-.24Q-.3.33-.3.14z'],
  [
    '#12a594',
    'M0-.38l.1.13.17-.02-.02.17L.38 0 .25.10l.02.17L.1.25 0 .38-.1.25l-.17.02.02-.17L-.38 0l.13-.1-.02-.17.17.02z',
  ],
  ['#3e7bfa', 'M-.3-.17h.27v-.11a.06.06 0 1 1 .06 0v.11H.3v.38H.2v.12H.1V.21h-.2v.12h-.1V.21h-.1z'],
  [
    '#d6409f',
    'M0-.25q.17 0 .22.10L.39-.28.34.14.22.09Q.15.32 0 .34-.15.32-.22.09l-.12.05-.05-.42.17.13Q-.17-.25 0-.25z',
  ],
  ['#5c9c1f', 'M-.29-.06a.15.15 0 1 1 .21-.17h.16a.15.15 0 1 1 .21.17Q.36.32 0 .32T-.29-.06z'],
];
/** Fleeing monsters blink for this many ticks before they turn deadly again. */
const WARNING_TICKS = 12;
const RADIUS = 0.38;

const MonsterArt = memo(function MonsterArt({
  number,
  slot,
  scared,
}: {
  number: number;
  slot: number;
  scared: boolean;
}) {
  const [own, outline] = LOOKS[number % LOOKS.length];
  const color = themed(`monster-${(number % LOOKS.length) + 1}`, own);
  const eyes = (dx: number, dy: number): string =>
    `M${rounded(dx - 0.115)} ${rounded(dy)}h0m.23 0h0`;
  return (
    <>
      <path d={outline} fill={scared ? 'none' : color} stroke={color} strokeWidth={0.06} />
      {scared ? (
        <path
          d="M-.12-.04h0m.24 0h0M-.13.14l.09-.04.08.04.09-.04"
          stroke={color}
          strokeWidth={0.07}
        />
      ) : (
        <>
          <path d={eyes(0, 0)} stroke="#fff" strokeWidth={0.21} />
          <path
            d={eyes(0.04 * STEP_X[slot], 0.04 * STEP_Y[slot])}
            stroke="#1c2024"
            strokeWidth={0.1}
          />
        </>
      )}
    </>
  );
});

/** The player and the monsters, drawn between cells on every frame. */
export function Actors({ state, ticker }: { state: ChaseState; ticker: Ticker }): ReactElement {
  const { player, monsters, tick, frightTicks } = state;
  const progress = useTickProgress(ticker);
  const settled = state.status !== 'playing' || state.caughtTicks > 0;
  const shareOf = ({ movedAt, ticksPerStep }: Actor): number =>
    settled ? 1 : Math.min(1, (tick - movedAt + progress) / ticksPerStep);
  const placing = (actor: Actor) => {
    const {
      from,
      position: { x, y },
    } = actor;
    const share = shareOf(actor);
    const transform = translate([
      from.x + (x - from.x) * share + 0.5,
      from.y + (y - from.y) * share + 0.5,
    ]);
    return { transform, 'data-x': x, 'data-y': y };
  };

  // The mouth is open on a cell, and shuts on the way between two.
  const jaw =
    0.02 + 0.23 * Math.abs(1 - 2 * (player.from === player.position ? 1 : shareOf(player)));
  const lip = rounded(Math.sqrt(RADIUS * RADIUS - jaw * jaw));
  const facing = ['rotate(-90)', undefined, 'rotate(90)', 'scale(-1 1)'][slotOf(player.heading)];
  return (
    <g className={settled && tick > 0 ? 'rmk-settled' : undefined}>
      <g className="rmk-player" data-part="player" {...placing(player)}>
        <g transform={facing}>
          <path
            d={`M-.04 0 ${lip} ${rounded(jaw)}A${RADIUS} ${RADIUS} 0 1 1 ${lip} ${rounded(-jaw)}z`}
            fill={PLAYER}
          />
          <path d="M-.05-.19h0" stroke="#fff" strokeWidth={0.2} />
          <path d="M-.02-.19h0" stroke="#1c2024" strokeWidth={0.1} />
        </g>
      </g>
      {monsters.map((monster, number) => (
        <g
          key={number}
          className="rmk-monster"
          data-part="monster"
          opacity={monster.mood === 'resting' ? 0.3 : undefined}
          {...placing(monster)}
        >
          <MonsterArt
            number={number}
            slot={slotOf(monster.heading)}
            scared={
              monster.mood === 'resting' ||
              (monster.mood === 'fleeing' && (frightTicks > WARNING_TICKS || frightTicks % 4 < 2))
            }
          />
        </g>
      ))}
    </g>
  );
}
