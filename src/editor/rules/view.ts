import type { Geometry, Point } from '../../core/geometry/geometry.js';
import { LOOK } from '../../core/geometry/look.js';

/** The fewest cells in view along the longer side. */
const CLOSEST = 6;
/** The window's shorter side is at least this share of its longer one, so that a thin board has room to be zoomed. */
const THINNEST = 0.5;

/** How much a board is enlarged, and the point in the middle of the window. */
export interface View {
  readonly zoom: number;
  readonly middle: Point;
}

export const WHOLE: View = { zoom: 1, middle: [0, 0] };

function windowOf({ width, height }: Geometry): Point {
  const [wide, high] = [width + 2 * LOOK.margin, height + 2 * LOOK.margin];
  return [Math.max(wide, high * THINNEST), Math.max(high, wide * THINNEST)];
}

export const mostZoom = (geometry: Geometry): number =>
  Math.max(1, Math.max(...windowOf(geometry)) / CLOSEST);

/** The view, with its window on the board. */
export function settled(geometry: Geometry, view: View): View {
  const zoom = Math.max(1, Math.min(view.zoom, mostZoom(geometry)));
  const along = (side: number, axis: number): number => {
    const play = Math.max(0, side / 2 + LOOK.margin - windowOf(geometry)[axis] / zoom / 2);
    return Math.max(side / 2 - play, Math.min(view.middle[axis], side / 2 + play));
  };
  return { zoom, middle: [along(geometry.width, 0), along(geometry.height, 1)] };
}

export function viewBoxOf(
  geometry: Geometry,
  { zoom, middle }: View,
): [x: number, y: number, width: number, height: number] {
  const [width, height] = windowOf(geometry).map((side) => side / zoom);
  return [middle[0] - width / 2, middle[1] - height / 2, width, height];
}

/** The view at a zoom in which a point of the board lies at a place in the window, given in shares of it. */
export function holding(geometry: Geometry, wanted: number, point: Point, place: Point): View {
  const { zoom } = settled(geometry, { zoom: wanted, middle: point });
  const [width, height] = windowOf(geometry).map((side) => side / zoom);
  const middle: Point = [point[0] + (0.5 - place[0]) * width, point[1] + (0.5 - place[1]) * height];
  return settled(geometry, { zoom, middle });
}

/** The view moved as little as brings a point a cell inside the window. */
export function showing(geometry: Geometry, view: View, point: Point): View {
  const size = viewBoxOf(geometry, view).slice(2);
  const along = (axis: number): number => {
    const play = Math.max(0, size[axis] / 2 - 1.5);
    return Math.max(point[axis] - play, Math.min(view.middle[axis], point[axis] + play));
  };
  return settled(geometry, { ...view, middle: [along(0), along(1)] });
}
