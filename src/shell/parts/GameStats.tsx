'use client';
import { clsx } from 'clsx';
import { useCallback, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import type { SharedLabels } from '../labels.js';
import { isOver, isRunning } from '../state/session.js';
import type { BestScore, GameStatus } from '../state/types.js';
import { useRoot, type Screen, type Stat } from './screen.js';
import type { PartProps } from './types.js';

/** A label, whole, with its numbers set apart for the stylesheet. */
export const Figures = ({ text }: { text: string }): ReactNode =>
  String(text)
    .split(/(\d+(?:[:.,/]\d+)*)/)
    .map((piece, at) => (at % 2 ? <b key={at}>{piece}</b> : piece));

interface TimeProps {
  readonly status: GameStatus;
  readonly elapsedMs: () => number;
  /** With a limit, it counts down. */
  readonly limitMs?: number;
  readonly labels: SharedLabels;
}

/** The clock in the stats. It renders by itself each second, and leaves the board alone. */
export function Time({ status, elapsedMs, limitMs = 0, labels }: TimeProps): ReactElement {
  const onEachSecond = useCallback(
    (listener: () => void) => {
      let timer: ReturnType<typeof setTimeout>;
      function wait(): void {
        const intoSecond = (elapsedMs() + 1000 - (limitMs % 1000)) % 1000;
        timer = setTimeout(() => {
          wait();
          listener();
        }, 1000 - intoSecond);
      }
      if (isRunning(status)) wait();
      return () => clearTimeout(timer);
    },
    [status, elapsedMs, limitMs],
  );
  // Read as an outside store, since React Compiler takes a plain call for a constant.
  function read(): number {
    if (limitMs) return 1000 * Math.ceil(Math.max(0, limitMs - elapsedMs()) / 1000);
    return isOver(status) ? elapsedMs() : 1000 * Math.floor(elapsedMs() / 1000);
  }
  return <Figures text={labels.time(useSyncExternalStore(onEachSecond, read, read))} />;
}

/** The best score to show while a game that may beat it goes on. */
export const bestText = (best: BestScore | null, score: number, labels: SharedLabels): string =>
  labels.bestScore(Math.max(best?.score ?? 0, score));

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
      {screen.notices.remark && (
        <span className="rmk-notice rmk-remark">{screen.notices.remark}</span>
      )}
    </div>
  );
}
