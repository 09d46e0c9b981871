'use client';
import { clsx } from 'clsx';
import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useBeforePaint, useLatest } from '../hooks.js';
import { HOLDS } from '../input/useArrowButtons.js';
import { focusNear, type Focus } from '../input/useFocus.js';
import { NOTICING_MS } from '../input/useInput.js';
import type { PanelContent } from './screen.js';

const SPARKS = 18;

/** The stylesheet throws the sparks outwards, once. */
const Burst = (): ReactElement => (
  <svg className="rmk-burst" aria-hidden display="none" viewBox="-50 -50 100 100">
    {Array.from({ length: SPARKS }, (_, at) => (
      <g key={at} transform={`rotate(${(360 * at) / SPARKS + 7}) scale(${1 - (at % 3) * 0.13})`}>
        <rect width="1.8" height="3.6" rx=".6" />
      </g>
    ))}
  </svg>
);

export function Panel({ content, focus }: { content: PanelContent; focus: Focus }): ReactElement {
  const { kind, title, place, crest, body, choices, toggle } = content;
  const id = useId();
  const { panelRef } = focus;
  const choicesRef = useRef<HTMLDivElement>(null);
  const latest = useLatest(focus);
  const opening = useRef({ at: 0, fromButton: false });

  /** Space and Enter press the first choice, but a moment ago they paused the game or pressed an arrow. */
  function isMeantForLastScreen({ key, repeat, target, currentTarget }: KeyboardEvent): boolean {
    const isOnChoice =
      choicesRef.current!.contains(target as Node) && (target as Element).matches('button,a');
    if (!isOnChoice || (key !== ' ' && key !== 'Enter')) return false;
    const { at, fromButton } = opening.current;
    // The stylesheet holds a result back until the last move has been seen. jsdom has no animations.
    const isUnseen =
      performance.now() - at < NOTICING_MS || !!currentTarget.getAnimations?.().length;
    return repeat || (kind === 'result' && isUnseen && (key === ' ' || fromButton));
  }

  // A panel never pulls focus from elsewhere on the page.
  useBeforePaint(() => {
    const panel = panelRef.current!;
    const isEngaged = latest().isEngaged();
    const opener = isEngaged ? focusNear(panel) : null;
    opening.current = { at: performance.now(), fromButton: !!opener?.matches('button') };
    const first = choicesRef.current!.querySelector<HTMLElement>('button:enabled,a[href]');
    // A pause that has no button leaves the keys with the board.
    if (isEngaged) (first ?? (kind === 'result' ? panel : null))?.focus({ preventScroll: true });
    return () => {
      if (!panel.contains(focusNear(panel))) return;
      latest().focusBoard();
      if (kind !== 'result' && opener?.matches(`button:not([${HOLDS}])`))
        opener.focus({ preventScroll: true });
    };
  }, [latest, kind, panelRef]);

  return (
    <div className="rmk-veil" data-place={place} data-panel={kind}>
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
        onKeyDown={(event) => isMeantForLastScreen(event) && event.preventDefault()}
      >
        {crest}
        <p className="rmk-title">{title}</p>
        <div id={id} className="rmk-body">
          {body}
        </div>
        <div ref={choicesRef} className="rmk-choices">
          {content.actions}
          {choices.map(([label, run], at) => (
            <button
              key={at}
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
          {content.footnote}
        </div>
      </div>
      {content.celebrates && <Burst />}
    </div>
  );
}
