import type { ReactElement } from 'react';

const SKY = [
  '#3b3f9e',
  '#5a49b0',
  '#8553b8',
  '#b75cb0',
  '#e56b9a',
  '#f9877c',
  '#ffa962',
  '#ffca5c',
];

/** Outlines and their colours, from the back to the front. */
const SHAPES = [
  [
    'M62 50-9 30V12zM62 50 2-9h19zM62 50 39-9h12zM62 50 64-9h13zM62 50 92-9h20zM62 50l50-38v17zM62 50l50-8v9zM62 50-9 58V44z',
    '#ffffff26',
  ],
  [
    'M8 6l1.2 3L12 10l-2.8 1L8 14l-1.2-3L4 10l2.8-1zM35 3l1 2 2 1-2 1-1 2-1-2-2-1 2-1zM93 4a6 6 0 1 0 4 9 5 5 0 0 1-4-9',
    '#fff6d6',
  ],
  [
    'M66 24a4 4 0 0 1 4-5 6 6 0 0 1 11-1 4 4 0 0 1 7 3 2 2 0 0 1-1 3zM43 16a3 3 0 0 1 4-4 4 4 0 0 1 7 1 2 2 0 0 1 1 3z',
    '#ffe9f0',
  ],
  ['M0 56 13 43l8 8 10-6 22 20 18-9 17-18 12 12v50H0z', '#5b3f8f'],
  ['M13 43l5 5-4-1-3 3-2-3zM88 38l6 6-4-1-3 4-2-3-4 1z', '#f6e7ff'],
  ['M13 43 9 64l11-5zM31 45l-5 18 13-3-4-5zM88 38l-8 26 9-8 6 9z', '#3f2b6e'],
  ['M31 45l12 18 5-2zM88 38l12 19v-7zM71 56l-4 12 9-3zM0 56l6 8-6 2z', '#8a66c2'],
  ['M0 66q20-13 42-3t58-4v41H0z', '#1f7a8c'],
  ['M0 74q30-9 55-3t45-3v32H0z', '#2aa7b8'],
  ['M0 90q40-12 66-6t34-5v21H0z', '#1c8fb0'],
  ['M30 100q30-12 48-7t22-4v11z', '#166c9c'],
  ['M54 73h16v1.5H54zM58 78h11v1.5H58zM55 87h8v1.5h-8zM84 74h11v1H84zM66 95h9v1h-9z', '#ffe39a'],
  [
    'M62 66l3 3H58zM90 68h7v1.5h-7zM26 66h9v1h-9zM41 69h5v1.2h-5zM38 78l4-2 4 2-4 2-5 1zM91 85l3-2 3 2-3 1z',
    '#bdf0f5',
  ],
  ['M0 71q22 1 34 14t22 15H0z', '#4caf50'],
  ['M0 88q18-7 38 12H0z', '#2e8b46'],
  ['M10 60l7 15h-3l4 8H2l4-8H3zM24 72l5 14H19z', '#14532d'],
  [
    'M33 90a2 2 0 1 0 .1 0M6 93a2 2 0 1 0 .1 0M17 95a1.5 1.5 0 1 0 .1 0M44 96a1.5 1.5 0 1 0 .1 0',
    '#ffd23f',
  ],
  ['M22 13c13 0 13 15 3 23h-6C9 28 9 13 22 13M73 84h15l-3 4h-9z', '#e5484d'],
  ['M22 13c5 2 5 15 1 23h-2c-4-8-4-21 1-23M80 69v14h-7zM81 73l6 10h-6z', '#fff'],
  ['M19.5 38h5l-.7 4h-3.6zM40 33q3-3 5 0 2-3 5 0-3-1-5 1.5-2-2.5-5-1.5', '#3d2459'],
];

/** The built-in picture. Its rings and rays change across it, so that no two tiles look alike. */
export function Sunrise({ width, height }: { width: number; height: number }): ReactElement {
  return (
    <svg width={width} height={height} viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
      {SKY.map((color, ring) => (
        <circle key={color} cx={62} cy={50} r={ring ? 79 - ring * 8.5 : 100} fill={color} />
      ))}
      <circle cx={62} cy={50} r={12} fill="#fff3b0" />
      {SHAPES.map(([outline, color]) => (
        <path key={color} d={outline} fill={color} />
      ))}
    </svg>
  );
}
