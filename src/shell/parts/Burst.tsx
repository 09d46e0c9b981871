import type { ReactElement } from 'react';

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
