'use client';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { DIRECTIONS } from '../../core/direction.js';
import { Icon, ICONS } from './icons.js';
import { useRoot } from './screen.js';
import type { PartProps } from './types.js';

/** Headings in reading order, so that the buttons make sense with no stylesheet too. */
const ORDER = [7, 0, 1, 6, 2, 5, 4, 3];

/** The on-screen arrows of the game that it stands in. */
export function GameArrows({ className, style }: PartProps): ReactElement | null {
  const { screen, focus, input } = useRoot('GameArrows');
  const { directions, wait, arrowProps } = input;
  const { labels, controls } = screen.view;
  if (!controls.pad) return null;
  return (
    <div
      className={clsx('rmk-pad', className)}
      style={style}
      data-part="pad"
      data-arrows={directions.length}
      data-for-touch={controls.pad === 'touch' ? '' : undefined}
      role="group"
      aria-label={labels.pad}
      dir="ltr"
      {...focus.controlProps}
    >
      {ORDER.map((heading) => [DIRECTIONS[heading], heading] as const)
        .filter(([direction]) => directions.includes(direction))
        .map(([direction, heading]) => (
          <button
            key={direction}
            type="button"
            className={`rmk-button rmk-${direction}`}
            aria-label={labels.move(direction)}
            {...arrowProps(direction)}
          >
            <Icon path={ICONS.arrow} turn={heading * 45} />
          </button>
        ))}
      {wait && (
        <button type="button" className="rmk-button rmk-slot rmk-wait" {...arrowProps('wait')}>
          <Icon path={ICONS.hourglass} />
          <span className="rmk-word">{wait.label}</span>
        </button>
      )}
    </div>
  );
}
