import type { ReactElement } from 'react';

/** Icons are strokes on a grid of 24. Those that one game alone needs live with it. */
export const ICONS = {
  new: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M12 8.5v7M8.5 12h7',
  restart: 'M19.5 14A7.7 7.7 0 1 1 18 7l1.5 2M20 4v5h-5',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  solve: 'M4 19h9a3.2 3.2 0 0 0 0-6.5h-3A3.2 3.2 0 0 1 10 6h10m-3-3 3 3-3 3',
  stop: 'M7 7h10v10H7z',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5.5v13L18 12z',
  soundOn: 'M4 10v4h3l4 4V6l-4 4zM15 9.5q2 2.5 0 5M18 6.5q4.5 5.5 0 11',
  soundOff: 'M4 10v4h3l4 4V6l-4 4zM15.5 9.5l5 5m0-5-5 5',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.8-2 1.3-2 3M12 19v.1',
  exit: 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4',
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
