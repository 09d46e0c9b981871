import { ANTICLOCKWISE, CLOCKWISE, INWARD, ringSizes } from '../shapes/circle.js';
import type { Lattice } from '../shapes/lattice.js';
import { distance, type Geometry, type Point, type Side } from './geometry.js';

const TURN = 2 * Math.PI;

/** Ring `y` lies between the radii `y` and `y + 1`. Angles are in turns, clockwise from the top. */
export function circle({ rows: rings, cellAt, indexOf }: Lattice): Geometry {
  const sizes = ringSizes(rings);
  // Rounded, since engines differ in the last digits of a sine, and hydration compares them.
  const polar = (radius: number, angle: number): Point => [
    rings + Math.round(1000 * radius * Math.sin(angle * TURN)) / 1000,
    rings - Math.round(1000 * radius * Math.cos(angle * TURN)) / 1000,
  ];
  const arc = (radius: number, from: number, to: number): Side => [
    polar(radius, from),
    polar(radius, to),
    to > from ? radius : -radius,
  ];
  const place = (cell: number): [radius: number, angle: number] => {
    const { x, y } = cellAt(cell);
    return [y === 0 ? 0 : y + 0.5, (x + 0.5) / sizes[y]];
  };

  return {
    width: 2 * rings,
    height: 2 * rings,
    center: (cell) => polar(...place(cell)),
    side(cell, slot) {
      const { x, y } = cellAt(cell);
      const [from, to] = [x / sizes[y], (x + 1) / sizes[y]];
      const fanOut = y ? (sizes[y + 1] ?? sizes[y]) / sizes[y] : 6;
      const part = (to - from) / fanOut;
      if (slot < fanOut) return arc(y + 1, from + slot * part, from + (slot + 1) * part);
      if (slot === CLOCKWISE) return [polar(y + 1, to), polar(y, to)];
      if (slot === INWARD) return arc(y, to, from);
      return slot === ANTICLOCKWISE ? [polar(y, from), polar(y + 1, from)] : null;
    },
    around([left, top, right, bottom]) {
      const middle: Point = [(left + right) / 2, (top + bottom) / 2];
      const reach = distance(middle, [left, top]);
      const radius = distance(middle, [rings, rings]);
      const angle = Math.atan2(middle[0] - rings, rings - middle[1]) / TURN + 1;
      const spread = reach < radius ? Math.asin(reach / radius) / TURN : 0.5;
      const cells = [];
      for (
        let y = Math.max(0, Math.floor(radius - reach));
        y < Math.min(rings, radius + reach);
        y++
      ) {
        const first = Math.floor((angle - spread + 1) * sizes[y]);
        const count = Math.min(sizes[y], 2 * spread * sizes[y] + 1);
        for (let at = 0; at < count; at++) cells.push(indexOf((first + at) % sizes[y], y));
      }
      return cells.sort((a, b) => a - b);
    },
    // Straight in from one doorway, along the middle of the ring, and straight out through the other.
    across(from, cell, to) {
      const [radius, angle] = place(cell);
      const [[inRadius, inAngle], [outRadius, outAngle]] = [from, to].map((other) => {
        const [otherRadius, otherAngle] = place(other);
        const turned = otherAngle - Math.round(otherAngle - angle);
        if (otherRadius === radius) return [radius, (angle + turned) / 2];
        return otherRadius > radius ? [Math.floor(otherRadius), turned] : [radius - 0.5, angle];
      });
      const sides: Side[] = [
        [polar(inRadius, inAngle), polar(radius, inAngle)],
        ...(from === to
          ? [arc(radius, inAngle, angle), arc(radius, angle, outAngle)]
          : [arc(radius, inAngle, outAngle)]),
        [polar(radius, outAngle), polar(outRadius, outAngle)],
      ];
      return sides.filter(([a, b]) => distance(a, b) > 0.01);
    },
  };
}
