import type { ReactElement, ReactNode } from 'react';

/** Icons are strokes on a grid of 24. Those that one game alone needs live with it. */
export const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  hint: 'M9.5 17.5h5M10.5 20.5h3M9.5 14.5a6 6 0 1 1 5 0z',
  solve: 'M5 20v-7h7V6h7m-3-3 3 3-3 3',
  stop: 'M7 7h10v10H7z',
  restart: 'M5.2 10A7 7 0 1 1 5.5 15M4.5 5v5h5',
  newGame: 'M12 5v14M5 12h14',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.5v.2',
  exit: 'M13 4H6v16h7M11 12h9m-3.5-3.5L20 12l-3.5 3.5',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5',
  clock: 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 1.5',
  hourglass: 'M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18',
  swipe: 'M10 13V5.5a1.5 1.5 0 0 1 3 0V11l4.5 1a2 2 0 0 1 1.5 2.3L18 20h-7l-4.5-5.5L8 13l2 2z',
  keyboard: 'M3 7h18v10H3zM7 10.5h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8',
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

/** A piece of the board in small, as the stats and Help show it. `children` are drawn in cells, centred on 0,0. */
export const Sample = ({
  cells = 1,
  children,
}: {
  cells?: number;
  children: ReactNode;
}): ReactElement => (
  <svg
    className="rmk-sample"
    aria-hidden
    width={22 * cells}
    height={22}
    viewBox={`${-cells / 2} -.5 ${cells} 1`}
    fill="currentColor"
    strokeLinecap="round"
    strokeLinejoin="round"
  >
    {children}
  </svg>
);
