import type { Box, Geometry, Point } from '../core/geometry/geometry.js';
import { LOOK } from '../core/geometry/look.js';
import { rounded } from '../core/geometry/paths.js';

/** A window on a board. It knows nothing of pixels, so it needs no measuring. */
export interface Camera {
  readonly width: number;
  readonly height: number;
  /** The window is smaller than the board. */
  readonly follows: boolean;
  /** How far beyond the window things are drawn, which is how far the camera can glide. */
  readonly reserve: number;
  /** The window's top left corner when it is as nearly centred on a point as the board allows. */
  cornerFor(point: Point): Point;
  /** What must be drawn while the window's corner is at a point. */
  drawnFrom(corner: Point): Box;
}

export function cameraFor(geometry: Geometry, span: number): Camera {
  const { margin } = LOOK;
  const sides = [geometry.width, geometry.height];
  const [width, height] = sides.map((side) => rounded(Math.min(side, span) + 2 * margin));
  const reserve = Math.min(span, 1000) / 5 + 0.5;
  const along = (middle: number, size: number, side: number): number =>
    Math.max(-margin, Math.min(middle - size / 2, side + margin - size));
  return {
    width,
    height,
    follows: span < Math.max(...sides),
    reserve,
    cornerFor: ([x, y]) => [along(x, width, sides[0]), along(y, height, sides[1])],
    drawnFrom: ([x, y]) => [x - reserve, y - reserve, x + width + reserve, y + height + reserve],
  };
}
