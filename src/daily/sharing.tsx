'use client';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { DayResult } from './history.js';
import type { DailyMazeLabels } from './labels.js';

/** A query or a fragment may hold something private, unless the page itself gives it as its address. */
const addressOfPage = (): string =>
  document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ??
  location.origin + location.pathname;

/** A few lines that tell how the day went, and nothing of the way. */
export function shareText(
  date: string,
  [outcome, moves, elapsedMs, stars]: DayResult,
  streak: number,
  labels: DailyMazeLabels,
): string {
  const figures = `${labels.moves(moves)} · ${labels.time(elapsedMs)}`;
  return [
    `${labels.dailyMaze} · ${date}`,
    outcome === 'lost' ? labels.lost : `${'★'.repeat(stars)}${'☆'.repeat(3 - stars)} ${figures}`,
    outcome === 'won-late'
      ? labels.archive
      : outcome === 'won' && streak > 1 && labels.streak(streak),
    location.protocol.startsWith('http') && addressOfPage(),
  ]
    .filter(Boolean)
    .join('\n');
}

type Fate = 'shared' | 'resultCopied' | 'copyByHand';

/** Returns nothing if the visitor closes the share sheet, or if one is open already. */
async function send(text: string): Promise<Fate | undefined> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'resultCopied';
  } catch {
    return 'copyByHand';
  }
}

export interface Sharing {
  readonly share: (text: string) => void;
  /** Says what became of the last text for this day, or else shows `otherwise`. */
  readonly report: (otherwise: ReactNode) => ReactElement;
}

const REPORT_MS = 4000;

export function useSharing(day: string | undefined, labels: DailyMazeLabels): Sharing {
  const [sent, setSent] = useState<{ day?: string; text: string; fate?: Fate }>();
  const fate = sent?.day === day ? sent?.fate : undefined;
  useEffect(() => {
    if (!sent || sent.fate === 'copyByHand') return;
    const timer = setTimeout(() => setSent(undefined), REPORT_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  return {
    share: (text) => void send(text).then((fate) => setSent({ day, text, fate })),
    report: (otherwise) => (
      <div className="rmk-footnote">
        <p className="rmk-note" role="status">
          {fate && labels[fate]}
        </p>
        {!fate && <p className="rmk-note">{otherwise}</p>}
        {fate === 'copyByHand' && (
          <textarea
            className="rmk-cells"
            aria-label={labels.share}
            rows={2}
            readOnly
            value={sent!.text}
            onFocus={(event) => event.target.select()}
          />
        )}
      </div>
    ),
  };
}
