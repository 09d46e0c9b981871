import { DIRECTIONS } from '../../core/direction.js';
import { distance, headingOf, type Point } from '../../core/geometry/geometry.js';
import type { Cell, Direction } from '../../core/types.js';
import type { SharedLabels } from '../labels.js';

/** The nearest of the eight directions from one point to another; null if they are one. */
export const bearing = (from: Point, to: Point): Direction | null =>
  distance(from, to) ? DIRECTIONS[Math.round(headingOf(from, to) * 8) % 8] : null;

export const placeText = ({ x, y }: Cell, labels: SharedLabels): string =>
  labels.place(y + 1, x + 1);

/** Says where the nearest of some cells on a square board lies. */
export function tellNearest(
  name: string,
  from: Cell,
  cells: readonly Cell[],
  labels: SharedLabels,
): string | undefined {
  const away = ({ x, y }: Cell): number => distance([from.x, from.y], [x, y]);
  const nearest = [...cells].sort((a, b) => away(a) - away(b)).at(0);
  return (
    nearest &&
    labels.lies(name, bearing([from.x, from.y], [nearest.x, nearest.y]), placeText(nearest, labels))
  );
}
