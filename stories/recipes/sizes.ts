import type { Shape, Size } from 'react-maze-kit';

export const SHAPES: Shape[] = ['square', 'hex', 'triangle', 'circle'];

/** A size at which any shape has about as many cells as a square this wide, and is this much higher than wide. */
export function sizeFor(shape: Shape, across: number, higher = 1): Size {
  const [wide, high] = { square: [1, 1], hex: [0.9, 1.08], triangle: [1.3, 0.78], circle: [] }[
    shape
  ];
  if (shape === 'circle') return Math.round(across * 0.55);
  return { cols: Math.round(across * wide), rows: Math.round(across * high * higher) };
}
