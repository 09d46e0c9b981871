'use client';
import { useId, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Point } from '../core/geometry/geometry.js';
import { rounded } from '../core/geometry/paths.js';
import { asArtwork } from './artwork.js';

/** The host's artwork at many points. It is in the markup once, and each point refers to it. */
export function Repeated({
  node,
  points,
}: {
  node: ReactNode;
  points: readonly Point[];
}): ReactElement {
  const id = `${useId().replace(/\W/g, '')}art`;
  const copies = useMemo(
    () =>
      points.map(([x, y], at) => <use key={at} href={`#${id}`} x={rounded(x)} y={rounded(y)} />),
    [id, points],
  );
  return (
    <g fill="currentColor" pointerEvents="none">
      <defs>
        <g id={id}>{asArtwork(node)}</g>
      </defs>
      {copies}
    </g>
  );
}
