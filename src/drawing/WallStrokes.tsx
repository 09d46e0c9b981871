'use client';
import { useId, type ReactElement, type ReactNode } from 'react';
import { flourishOf, type Paint } from './paint.js';

/** Draws paths as walls. A theme's other strokes refer to those paths, and do not repeat them. */
export function WallStrokes({
  paint,
  children,
}: {
  paint: Paint;
  children: ReactNode;
}): ReactElement {
  const id = `${useId().replace(/\W/g, '')}walls`;
  const strokes = (all: Paint['under']): ReactElement[] =>
    all.map((stroke, at) => (
      <use key={at} href={`#${id}`} {...flourishOf(stroke, paint.wall, paint.wallWidth)} />
    ));
  // Without `pointerEvents`, every press would be tested against each stroke of each path.
  return (
    <g pointerEvents="none">
      {strokes(paint.under)}
      <g className="rmk-walls" data-part="walls" stroke={paint.wall} strokeWidth={paint.wallWidth}>
        {paint.under.length || paint.over.length ? <g id={id}>{children}</g> : children}
      </g>
      {strokes(paint.over)}
    </g>
  );
}
