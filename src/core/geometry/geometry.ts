import type { Lattice } from '../shapes/lattice.js';

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A line, or with a radius an arc: clockwise if the radius is positive. */
export type Side = readonly [from: Point, to: Point, radius?: number];

/** Where a lattice's cells lie on screen. Artwork 1 wide fits any cell. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  center(cell: number): Point;
  /** Sides run clockwise round their cell. Null for a slot that this cell lacks. */
  side(cell: number, slot: number): Side | null;
  /** At least every cell whose centre lies in the box. */
  around(box: Box): number[];
  /**
   * Where ways are not straight: the way across a cell, between its doorways to two neighbours.
   * Given as its own neighbour, the cell stands for its centre.
   */
  across?(from: number, cell: number, to: number): Side[];
}

/** A geometry of equal rows. `sideOf` gives the ends of a side as seen from the centre of its cell. */
export function rowGeometry(
  lattice: Lattice,
  [stepX, stepY]: Point,
  [width, height]: Point,
  centerOf: (x: number, y: number) => Point,
  sideOf: (x: number, y: number, slot: number) => readonly [Point, Point] | null,
): Geometry {
  const { cols, rows, cellAt } = lattice;
  return {
    width,
    height,
    center(cell) {
      const { x, y } = cellAt(cell);
      return centerOf(x, y);
    },
    side(cell, slot) {
      const { x, y } = cellAt(cell);
      const [centerX, centerY] = centerOf(x, y);
      const ends = sideOf(x, y, slot)?.map(([dx, dy]): Point => [centerX + dx, centerY + dy]);
      return ends ? [ends[0], ends[1]] : null;
    },
    around([left, top, right, bottom]) {
      const cells = [];
      for (
        let y = Math.max(0, Math.floor(top / stepY - 1));
        y < Math.min(rows, bottom / stepY);
        y++
      ) {
        for (
          let x = Math.max(0, Math.floor(left / stepX - 1));
          x < Math.min(cols, right / stepX);
          x++
        ) {
          cells.push(y * cols + x);
        }
      }
      return cells;
    },
  };
}

export const contains = ([left, top, right, bottom]: Box, [x, y]: Point): boolean =>
  x >= left && x < right && y >= top && y < bottom;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point that lies a share of the way from `a` to `b`. */
export const partWay = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const boxAround = ([x, y]: Point, reach: number): Box => [
  x - reach,
  y - reach,
  x + reach,
  y + reach,
];

export const cellsIn = (geometry: Geometry, box: Box): number[] =>
  geometry.around(box).filter((cell) => contains(box, geometry.center(cell)));

/** In turns, clockwise from the top. */
export const headingOf = ([fromX, fromY]: Point, [toX, toY]: Point): number =>
  (Math.atan2(toX - fromX, fromY - toY) / (2 * Math.PI) + 1) % 1;

/** The angle between two headings, from 0 to half a turn. */
export const turnBetween = (a: number, b: number): number => Math.abs(a - b - Math.round(a - b));
