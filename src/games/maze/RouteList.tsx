'use client';
import { useState, type ReactElement } from 'react';
import type { MazeLabels } from './labels.js';
import { stepsOf, type MazeState } from './rules/state.js';

/** The cells walked, to read or copy. A long route is written out only once it is asked for. */
export function RouteList({
  state,
  labels,
}: {
  state: MazeState;
  labels: MazeLabels;
}): ReactElement {
  const [text, setText] = useState('');
  const [copied, setCopied] = useState(false);
  const write = (): string =>
    stepsOf(state)
      .map(({ position: { x, y } }) => `(${x}, ${y})`)
      .join(' ');

  return (
    <div className="rmk-route">
      <button
        type="button"
        className="rmk-button rmk-worded"
        aria-expanded={!!text}
        onClick={() => setText(text ? '' : write())}
      >
        {labels.route}
      </button>
      {text && (
        <>
          <button
            type="button"
            className="rmk-button rmk-worded"
            onClick={({ currentTarget }) => {
              // Selected first, so that it can be copied by hand on a page with no clipboard access.
              currentTarget.parentElement!.querySelector('textarea')!.select();
              navigator.clipboard?.writeText(text).then(
                () => setCopied(true),
                () => undefined,
              );
            }}
          >
            {copied ? labels.copied : labels.copy}
          </button>
          <textarea
            className="rmk-cells"
            aria-label={labels.route}
            dir="ltr"
            rows={3}
            readOnly
            value={text}
          />
        </>
      )}
    </div>
  );
}
