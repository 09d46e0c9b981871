'use client';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useRoot } from './context.js';
import { Figures } from './Figures.js';
import type { Screen, Stat } from './screen.js';
import type { PartProps } from './types.js';

/** A phone has room for three in a row. The rows are fixed, so that no growing figure moves the pad. */
export function statRowsOf(given: Screen<never>['stats']): Stat[][] {
  const stats = given.filter((stat) => !!stat);
  const first = Math.ceil(stats.length / 2);
  return stats.length > 3 ? [stats.slice(0, first), stats.slice(first)] : [stats];
}

/** The moves, time or score of the game that it stands in. */
export function GameStats({ className, style }: PartProps): ReactElement | null {
  const { screen, focus } = useRoot('GameStats');
  if (!screen.view.controls.status) return null;
  return (
    <div
      className={clsx('rmk-stats', className)}
      style={style}
      data-part="status"
      {...focus.controlProps}
    >
      {statRowsOf(screen.stats).map((row, key) => (
        <div key={key} className="rmk-stat-row">
          {row.map(({ text, icons, tone }, at) => (
            <span key={at} className="rmk-stat" data-tone={tone}>
              {icons}
              <span>{typeof text === 'string' ? <Figures text={text} /> : text} </span>
            </span>
          ))}
        </div>
      ))}
      {screen.remark && <span className="rmk-notice rmk-remark">{screen.remark}</span>}
    </div>
  );
}
