import type { ReactElement } from 'react';
import type { Direction } from '../../core/types.js';
import { Eyes } from '../../drawing/artwork.js';
import type { Paint } from '../../drawing/paint.js';
import type { GameStatus } from '../../shell/state/types.js';

const FLAG = 'M-.12.23v-.45l.33.13-.33.13';
const PADLOCK = 'M-.15-.02h.3v.2h-.3zM-.09-.02v-.09a.09.09 0 0 1 .18 0v.09-.09a.09.09 0 0 0-.18 0';

export const Flag = ({ paint, isShut }: { paint: Paint; isShut: boolean }): ReactElement => (
  <>
    <circle r={0.4} fill={paint.goal} />
    <path d={isShut ? PADLOCK : FLAG} fill="#fff" stroke="#fff" strokeWidth={0.07} />
  </>
);

interface BallProps {
  readonly paint: Paint;
  readonly heading: Direction | null;
  readonly status: GameStatus;
}

export const Ball = ({ paint, heading, status }: BallProps): ReactElement => (
  <>
    <circle r={0.38} fill={paint.player} />
    <g transform="translate(0 -.06)">
      <Eyes heading={heading} isOut={status === 'lost'} />
    </g>
    {status === 'won' && (
      <path d="M-.13.17q.13.13.26 0" fill="none" stroke="#fff" strokeWidth={0.06} />
    )}
  </>
);
