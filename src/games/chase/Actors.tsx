'use client';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { stepBetween } from '../../core/arena.js';
import type { Point } from '../../core/geometry/geometry.js';
import type { Cell } from '../../core/types.js';
import { asArtwork } from '../../drawing/artwork.js';
import { Crash, DARK } from '../../drawing/sprites.js';
import { translate } from '../../drawing/paint.js';
import { Faced } from '../../shell/Faced.js';
import type { View } from '../../shell/parts/view.js';
import { useTickProgress, type Ticker } from '../../shell/state/time.js';
import type { ChaseState } from './rules/index.js';
import { slotOf, type Actor, type Monster } from './rules/monsters.js';
import { MonsterSprite, PlayerSprite } from './sprites.js';
import type { ChaseViewOptions } from './types.js';

/** Fleeing monsters blink for this many ticks before they turn deadly again. */
const WARNING_TICKS = 12;
/** The points for a monster stay in view for this many ticks. */
const BOUNTY_TICKS = 8;
const TURNS = ['rotate(-90)', undefined, 'rotate(90)', 'scale(-1 1)'];

interface ActorsProps {
  readonly state: ChaseState;
  readonly ticker: Ticker;
  readonly view: View<ChaseViewOptions, unknown>;
}

interface MovingProps {
  readonly part: 'player' | 'monster';
  readonly actor: Actor;
  /** How much of its last step it has made, from 0 to 1. */
  readonly share: number;
  readonly opacity?: number;
  readonly children: ReactNode;
}

/** An actor on its way. In a tunnel it comes in from beyond one edge, while a copy leaves by the other. */
function Moving({ part, actor, share, opacity, children }: MovingProps): ReactElement {
  const { from, position } = actor;
  const { x, y } = position;
  const [stepX, stepY] = [stepBetween(from.x, x), stepBetween(from.y, y)];
  const toCopy: Point = [from.x + stepX - x, from.y + stepY - y];
  const isInTunnel = toCopy.some(Boolean);
  return (
    <g
      className={clsx(`rmk-${part}`, isInTunnel && 'rmk-tunneling')}
      data-part={part}
      data-x={x}
      data-y={y}
      opacity={opacity}
      transform={translate([x + 0.5 - stepX * (1 - share), y + 0.5 - stepY * (1 - share)])}
    >
      {children}
      {isInTunnel && share < 1 && <g transform={translate(toCopy)}>{children}</g>}
    </g>
  );
}

/** The player and the monsters, drawn between cells on every frame. */
export function Actors({ state, ticker, view: { props, paint } }: ActorsProps): ReactElement {
  const { player, monsters, tick, frightTicks, bounty } = state;
  const progress = useTickProgress(ticker);
  const settled = state.status !== 'playing' || state.caughtTicks > 0;
  const shareOf = ({ movedAt, ticksPerStep }: Actor): number =>
    settled ? 1 : Math.min(1, (tick - movedAt + progress) / ticksPerStep);

  // The mouth is open on a cell, and shuts on the way between two.
  const jaw = Math.abs(1 - 2 * (player.from === player.position ? 1 : shareOf(player)));
  const isScared = ({ mood }: Monster): boolean =>
    mood === 'resting' ||
    (mood === 'fleeing' && (frightTicks > WARNING_TICKS || frightTicks % 4 < 2));
  const { monsterMarkers } = props;
  const middleOf = ({ x, y }: Cell): Point => [x + 0.5, y + 0.5];
  const caught = state.caughtTicks > 0;
  const { cols, rows } = state.grid;
  const actors = (
    <g className={settled && tick > 0 ? 'rmk-settled' : undefined} fill="currentColor">
      <Moving part="player" actor={player} share={shareOf(player)}>
        <g className={caught ? 'rmk-caught' : undefined}>
          {props.player == null ? (
            <g transform={TURNS[slotOf(player.heading)]}>
              <PlayerSprite jaw={jaw} color={paint.player} />
            </g>
          ) : (
            <Faced facing={props.facing} heading={player.heading}>
              {props.player}
            </Faced>
          )}
        </g>
      </Moving>
      {monsters.map((monster, number) => (
        <Moving
          key={number}
          part="monster"
          actor={monster}
          share={shareOf(monster)}
          opacity={monster.mood === 'resting' ? 0.3 : undefined}
        >
          {monsterMarkers?.length ? (
            // The host's artwork has one look, so a monster that can be eaten is small and pale.
            <g
              transform={isScared(monster) ? 'scale(.7)' : undefined}
              opacity={isScared(monster) ? 0.55 : undefined}
            >
              {asArtwork(monsterMarkers[number % monsterMarkers.length])}
            </g>
          ) : (
            <MonsterSprite
              number={number}
              color={paint.monsters[number % paint.monsters.length]}
              heading={monster.heading}
              scared={isScared(monster)}
            />
          )}
        </Moving>
      ))}
    </g>
  );
  return (
    <>
      {caught && (
        <g transform={`${translate(middleOf(player.position))} scale(1.5)`}>
          <Crash at={[0, 0]} />
        </g>
      )}
      {/* An inner picture cuts off whoever is on the way through a tunnel. */}
      {state.setup.map === undefined ? (
        actors
      ) : (
        <svg width={cols} height={rows}>
          {actors}
        </svg>
      )}
      {bounty && tick - bounty.tick < BOUNTY_TICKS && (
        <g key={bounty.tick} transform={`${translate(middleOf(bounty.position))} scale(.04)`}>
          <text
            className="rmk-bounty"
            y={6}
            fill="#ffd23f"
            stroke={DARK}
            strokeWidth={5}
            paintOrder="stroke"
            fontSize={20}
            fontWeight={800}
            textAnchor="middle"
          >
            {bounty.points}
          </text>
        </g>
      )}
    </>
  );
}
