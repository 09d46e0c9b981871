'use client';
import { clsx } from 'clsx';
import { useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useBeforePaint, useLatest } from '../hooks.js';
import { focusNear } from '../input/focusNear.js';
import { HOLDS } from '../input/useArrowButtons.js';
import type { Focus } from '../input/useFocus.js';
import type { Choice, Line } from './screen.js';

const SPARKS = 18;

/** The stylesheet throws the sparks outwards, once. */
export const Burst = (): ReactElement => (
  <svg className="rmk-burst" aria-hidden display="none" viewBox="-50 -50 100 100">
    {Array.from({ length: SPARKS }, (_, at) => (
      <g key={at} transform={`rotate(${(360 * at) / SPARKS + 7}) scale(${1 - (at % 3) * 0.13})`}>
        <rect width="1.8" height="3.6" rx=".6" />
      </g>
    ))}
  </svg>
);

export interface PanelContent {
  /** A panel of another name is a new one, and takes focus anew. */
  readonly name: string;
  readonly title: string;
  /** In the `'middle'` it dims the board. A small one lies at an edge, or `'aside'`, off the board. */
  readonly place: 'middle' | 'top' | 'bottom' | 'aside';
  /** Stands above the title. */
  readonly crest?: ReactNode;
  readonly celebrates?: boolean;
  readonly body?: ReactNode;
  /** The first takes focus. */
  readonly choices: readonly Choice[];
  /** A quiet button after the choices, which opens or closes something. */
  readonly toggle?: {
    readonly label: string;
    readonly expanded: boolean;
    readonly run: () => void;
  };
}

export function Panel({ content, focus }: { content: PanelContent; focus: Focus }): ReactElement {
  const { name, title, place, crest, body, choices, toggle } = content;
  const id = useId();
  const { panelRef } = focus;
  const firstRef = useRef<HTMLButtonElement>(null);
  const latest = useLatest(focus);

  // A panel never pulls focus from elsewhere on the page.
  useBeforePaint(() => {
    const panel = panelRef.current!;
    const isEngaged = latest().isEngaged();
    const opener = isEngaged ? focusNear(panel) : null;
    if (isEngaged) firstRef.current?.focus({ preventScroll: true });
    return () => {
      if (!panel.contains(focusNear(panel))) return;
      latest().focusBoard();
      if (name !== 'result' && opener?.matches(`button:not([${HOLDS}])`))
        opener.focus({ preventScroll: true });
    };
  }, [latest, name, panelRef]);

  return (
    <div className="rmk-veil" data-place={place} data-panel={name}>
      {/* The handlers only keep focus and held keys from going astray. */}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions */}
      <div
        ref={panelRef}
        className="rmk-panel"
        data-part="dialog"
        role="dialog"
        aria-label={title}
        aria-describedby={id}
        tabIndex={-1}
        // Enter, still held on an arrow of the pad, would press "Play again".
        onKeyDown={(event) =>
          event.repeat &&
          event.target === firstRef.current &&
          event.key === 'Enter' &&
          event.preventDefault()
        }
      >
        {crest}
        <p className="rmk-title">{title}</p>
        <div id={id} className="rmk-body">
          {body}
        </div>
        <div className="rmk-choices">
          {choices.map(([label, run], at) => (
            <button
              key={at}
              ref={at ? undefined : firstRef}
              type="button"
              className={clsx('rmk-button', !at && 'rmk-primary')}
              onClick={() => run()}
            >
              {label}
            </button>
          ))}
          {toggle && (
            <button
              type="button"
              className="rmk-button"
              aria-expanded={toggle.expanded}
              onClick={toggle.run}
            >
              {toggle.label}
            </button>
          )}
        </div>
      </div>
      {content.celebrates && <Burst />}
    </div>
  );
}

export const Lines = ({
  lines,
  className,
}: {
  lines: readonly Line[];
  className?: string;
}): ReactNode =>
  lines.map(
    (line, at) =>
      line && (
        <p key={at} className={clsx('rmk-line', className)}>
          {line}{' '}
        </p>
      ),
  );
