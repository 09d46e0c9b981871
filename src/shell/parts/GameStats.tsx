'use client';
import { clsx } from 'clsx';
import { useCallback, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import type { SharedLabels } from '../labels.js';
import { isOver, isRunning } from '../state/session.js';
import type { BestScore, GameStatus } from '../state/types.js';
import { useRoot } from './screen.js';
import type { PartProps } from './types.js';

/** A label, whole, with its numbers set apart for the stylesheet. Where a picture stands for its words, they are left to screen readers. */
export function Figures({ text, isPictured }: { text: string; isPictured?: boolean }): ReactNode {
  // French parts its thousands with a narrow space.
  const pieces = String(text).split(/(\d+(?:[:.,/\u202f]\d+)*)/);
  // Several numbers need the words between them, and words without a number are all there is.
  const hidesWords = isPictured && pieces.length === 3;
  return pieces.map((piece, at) => {
    if (at % 2) return <b key={at}>{piece}</b>;
    return hidesWords && piece ? <Unseen key={at}>{piece}</Unseen> : piece;
  });
}

export const Unseen = ({ children }: { children: string }): ReactElement => (
  <span className="rmk-live">{children}</span>
);

interface TimeProps {
  readonly status: GameStatus;
  readonly elapsedMs: () => number;
  /** With a limit, it counts down. */
  readonly limitMs?: number;
  /** It runs in a pause too, and has run on since a server drew it. */
  readonly neverStops?: boolean;
  readonly labels: SharedLabels;
}

/** The clock in the stats. It renders by itself each second, and leaves the board alone. */
export function Time({
  status,
  elapsedMs,
  limitMs = 0,
  neverStops,
  labels,
}: TimeProps): ReactElement {
  const runsOn = !!neverStops && !isOver(status);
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
      if (runsOn || isRunning(status)) wait();
      return () => clearTimeout(timer);
    },
    [status, elapsedMs, limitMs, runsOn],
  );
  // Read as an outside store, since React Compiler takes a plain call for a constant.
  function read(): number {
    if (limitMs) return 1000 * Math.ceil(Math.max(0, limitMs - elapsedMs()) / 1000);
    return isOver(status) ? elapsedMs() : 1000 * Math.floor(elapsedMs() / 1000);
  }
  const shownMs = useSyncExternalStore(onEachSecond, read, runsOn ? () => limitMs : read);
  return <Figures text={labels.time(shownMs)} />;
}

/** The best score to show while a game that may beat it goes on. */
export const bestText = (best: BestScore | null, score: number, labels: SharedLabels): string =>
  labels.bestScore(Math.max(best?.score ?? 0, score));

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
      <div className="rmk-stat-row">
        {screen.stats.map(
          (stat, at) =>
            stat && (
              <span key={at} className="rmk-stat" data-tone={stat.tone}>
                {stat.picture}
                <span>
                  {typeof stat.text === 'string' ? (
                    <Figures text={stat.text} isPictured={!!stat.picture} />
                  ) : (
                    stat.text
                  )}{' '}
                </span>
              </span>
            ),
        )}
      </div>
    </div>
  );
}
