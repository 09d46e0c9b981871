import type { ReactNode } from 'react';

/** Line drawings, which print well in black and white. Each fills a cell: 1 wide, centred on 0,0. */
const drawing = (children: ReactNode) => (
  <g transform="scale(.01)" fill="#fff" stroke="#000" strokeWidth={3.5}>
    {children}
  </g>
);

export const mouse = drawing(
  <>
    <circle cx={-27} cy={-22} r={18} fill="#ffd9e0" />
    <circle cx={27} cy={-22} r={18} fill="#ffd9e0" />
    <path d="M-30 0C-30-32 30-32 30 0C30 18 12 38 0 38S-30 18-30 0z" fill="#eceff3" />
    <path d="M-12 2h0M12 2h0M0 31h0" strokeWidth={9} />
    <path d="M-13 22-42 16M-12 27-39 33M13 22 42 16M12 27 39 33" strokeWidth={2} />
  </>,
);

export const cheese = drawing(
  <>
    <path d="M-42-2 16-32Q38-24 42-2z" fill="#fff0b0" />
    <path d="M-42-2H42V32H-42V22a6 6 0 0 0 0-12z" fill="#ffd84d" />
    <circle cx={-14} cy={16} r={7} />
    <circle cx={10} cy={21} r={4} />
    <circle cx={26} cy={11} r={6} />
  </>,
);

export const bee = drawing(
  <>
    <path d="M-2-8C-40-26-14-56-2-8C4-56 36-32-2-8" fill="#e3f2ff" />
    <path d="M-32 12h-12M27-6q2-14 12-16" fill="none" />
    <ellipse cy={12} rx={34} ry={23} fill="#ffd84d" />
    <path d="M-15-5v34M1-7v38" strokeWidth={8} />
    <path d="M20 6h0" strokeWidth={7} />
  </>,
);

export const flower = drawing(
  <>
    {[0, 60, 120, 180, 240, 300].map((angle) => (
      <ellipse key={angle} cy={-26} rx={13} ry={18} transform={`rotate(${angle})`} fill="#ffd9e0" />
    ))}
    <circle r={14} fill="#ffd84d" />
  </>,
);

export const rocket = drawing(
  <g transform="rotate(135)">
    <path d="M-9 28Q0 66 9 28" fill="#ffd84d" />
    <path d="M-16 4-30 22v16L-12 28H12L30 38V22L16 4" fill="#ffb3a8" />
    <path d="M0-50C24-28 22 6 12 28H-12C-22 6-24-28 0-50z" />
    <circle cy={-12} r={8} fill="#e3f2ff" />
  </g>,
);

export const planet = drawing(
  <g transform="rotate(-20)">
    <ellipse rx={47} ry={13} fill="none" />
    <circle r={27} fill="#ffe0b8" />
    <path d="M-47 0A47 13 0 0 0 47 0" fill="none" />
  </g>,
);
