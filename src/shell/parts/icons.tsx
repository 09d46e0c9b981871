import type { ReactElement } from 'react';

/** Icons are strokes on a grid of 24. Those that one game alone needs live with it. */
export const ICONS = {
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5.5v13L18 12z',
  soundOn: 'M4 10v4h3l4 4V6l-4 4zM15 9.5q2 2.5 0 5M18 6.5q4.5 5.5 0 11',
  soundOff: 'M4 10v4h3l4 4V6l-4 4zM15.5 9.5l5 5m0-5-5 5',
  more: 'M5 12h.5M11.8 12h.5M18.5 12h.5',
  arrow: 'M12 18V6m-5 5 5-5 5 5',
};

export function Icon({ path, turn }: { path: string; turn?: number }): ReactElement {
  return (
    <svg
      className="rmk-icon"
      aria-hidden
      width="22"
      height="22"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.9"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} transform={turn ? `rotate(${turn} 12 12)` : undefined} />
    </svg>
  );
}
