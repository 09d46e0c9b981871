'use client';
import type { ReactElement, ReactNode } from 'react';
import type { ViewBox } from '../input/useGestures.js';
import { useRoot } from './context.js';
import { GameArrows } from './GameArrows.js';
import { GameBoard } from './GameBoard.js';
import { GameStats } from './GameStats.js';
import { GameToolbar } from './GameToolbar.js';
import { Sizer } from './Sizer.js';

/** The stylesheet cannot do sums with a board's proportions, so it goes by these classes of them. */
export function proportionsOf([, , width, height]: ViewBox): 'tall' | 'square' | 'wide' | 'flat' {
  const ratio = width / height;
  return ratio < 0.97 ? 'tall' : ratio < 1.22 ? 'square' : ratio < 1.8 ? 'wide' : 'flat';
}

/** The parts, and a panel, as a game lays them out by itself. */
export function DefaultLayout({ children }: { children: ReactNode }): ReactElement {
  const { screen, focus } = useRoot('DefaultLayout');
  return (
    <>
      <Sizer viewBox={screen.viewBox} />
      <div className="rmk-room">
        {/* A press that just misses a part must not take the keys away. */}
        {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions */}
        <div
          className="rmk-layout"
          data-has-panels={screen.view.controls.dialog ? '' : undefined}
          onMouseDown={(event) =>
            event.target === event.currentTarget && focus.controlProps.onMouseDown(event)
          }
        >
          <GameStats />
          <GameBoard />
          <GameToolbar />
          <GameArrows />
          {children}
        </div>
      </div>
    </>
  );
}
