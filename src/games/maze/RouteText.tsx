'use client';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import type { Direction } from '../../core/types.js';
import type { MazeLabels } from './labels.js';
import { routeOf, stepsOf, type MazeState } from './rules/state.js';

/** Nobody reads further. The list of cells holds all of the way. */
const LEGS_TOLD = 300;

function legsOf(route: readonly Direction[]): { direction: Direction; steps: number }[] {
  const legs: { direction: Direction; steps: number }[] = [];
  for (const direction of route) {
    if (legs.at(-1)?.direction === direction) legs.at(-1)!.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return legs;
}

/** The way walked in words, and as cells to copy. */
export function RouteText({
  state,
  labels,
}: {
  state: MazeState;
  labels: MazeLabels;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  const cellsRef = useRef<HTMLTextAreaElement>(null);
  const [legs, cells] = useMemo(
    () =>
      [
        legsOf(routeOf(state)),
        stepsOf(state)
          .map(({ position: { x, y } }) => `(${x}, ${y})`)
          .join(' '),
      ] as const,
    [state],
  );
  function copy(): void {
    // Selected first, so that it can be copied by hand on a page with no clipboard access.
    cellsRef.current!.select();
    navigator.clipboard?.writeText(cells).then(
      () => setCopied(true),
      () => undefined,
    );
  }

  return (
    <>
      <p className="rmk-line rmk-legs">
        {labels.legs(legs.slice(0, LEGS_TOLD))}
        {legs.length > LEGS_TOLD && ' …'}
      </p>
      <div className="rmk-route">
        <textarea
          ref={cellsRef}
          className="rmk-cells"
          aria-label={labels.route}
          dir="ltr"
          rows={1}
          readOnly
          value={cells}
        />
        <button type="button" className="rmk-button" onClick={copy}>
          {copied ? labels.copied : labels.copy}
        </button>
      </div>
    </>
  );
}
