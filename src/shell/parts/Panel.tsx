'use client';
import { useId, useRef, type ReactElement, type ReactNode } from 'react';
import { focusNear } from '../input/focusNear.js';
import { useBeforePaint, useLatest } from '../state/effects.js';

export type Choice = readonly [label: string, run: () => void];

export interface PanelContent {
  readonly title: string;
  readonly lines?: readonly (string | false | null | undefined)[];
  readonly extra?: ReactNode;
  /** The first takes focus. */
  readonly choices: readonly Choice[];
}

interface PanelProps extends PanelContent {
  /** Whether the player is in the game. A panel never pulls focus from elsewhere on the page. */
  readonly isEngaged: () => boolean;
  readonly focusBoard: () => void;
}

export function Panel({ title, lines = [], extra, choices, ...focus }: PanelProps): ReactElement {
  const id = useId();
  const panelRef = useRef<HTMLDivElement>(null);
  const latest = useLatest(focus);

  useBeforePaint(() => {
    const panel = panelRef.current!;
    const opener = latest().isEngaged() && focusNear(panel);
    if (opener !== false)
      panel.querySelector<HTMLElement>('.rmk-primary')?.focus({ preventScroll: true });
    return () => {
      if (!panel.contains(focusNear(panel))) return;
      latest().focusBoard();
      if (opener && opener.matches('.rmk-toolbar *')) opener.focus({ preventScroll: true });
    };
  }, [latest]);

  return (
    <div className="rmk-veil">
      <div
        ref={panelRef}
        className="rmk-panel"
        data-part="dialog"
        role="dialog"
        aria-label={title}
        aria-describedby={id}
      >
        <p className="rmk-title">{title}</p>
        <div id={id}>
          {lines.map(
            (line, at) =>
              line && (
                <p key={at} className="rmk-line">
                  {line}
                </p>
              ),
          )}
        </div>
        {extra}
        <div className="rmk-choices">
          {choices.map(([label, run], at) => (
            <button
              key={at}
              type="button"
              className={`rmk-button rmk-choice${at ? '' : ' rmk-primary'}`}
              onClick={() => run()}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
