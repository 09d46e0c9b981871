import type { Lattice } from '../shapes/lattice.js';
import { distance, partWay, type Point, type Side } from './geometry.js';
import { pointText, routeSides, sidesPath } from './paths.js';

/** The stroke that leaves air between two lanes, in cells. */
export const LANE_WIDTH = 0.1;
/** Two wider lanes would run into each other. */
export const WIDEST_LANE = 0.16;
/** From the middle of a passage to the middle of a lane. */
const LANE = 0.12;
/** From one arrowhead to the next, in cells. */
const ARROW_SPACING = 4.9;
/** On a shorter piece an arrowhead would blur a corner. */
const ARROW_ROOM = 0.48;
const ARROW_LENGTH = 0.17;
const ARROW_SPREAD = 0.1;

export const doublesBack = (cells: ArrayLike<number>): boolean =>
  new Set(Array.from(cells)).size < cells.length;

/** An arc as two straight pieces, which is close enough at a cell's size. */
function straightened([from, to, radius]: Side): Side[] {
  const length = distance(from, to);
  if (length < 0.01) return [];
  if (!radius) return [[from, to]];
  const bulge = (length * length) / (8 * radius);
  const middle = shifted(partWay(from, to, 0.5), headingAlong([from, to]), 0, -bulge);
  return [
    [from, middle],
    [middle, to],
  ];
}

function headingAlong([from, to]: Side): Point {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

const shifted = ([x, y]: Point, [dx, dy]: Point, ahead: number, right: number): Point => [
  x + dx * ahead - dy * right,
  y + dy * ahead + dx * right,
];

/**
 * The line of a walk. One that doubles back keeps to the right, so that the way there and the way
 * back are two lanes, and has arrowheads. Stroke that with `LANE_WIDTH`. With `sides` it follows
 * those, which may lead on past the first cell and the last.
 */
export function walkPath(
  lattice: Lattice,
  cells: ArrayLike<number>,
  inLanes = doublesBack(cells),
  sides = routeSides(lattice, cells),
): string {
  if (!inLanes) return sidesPath(sides);
  const pieces = sides.flatMap(straightened);
  const line: string[] = [];
  const arrows: string[] = [];
  let joined = false;
  let untilArrow = 1.5;
  pieces.forEach((piece, at) => {
    const [from, to] = piece;
    const heading = headingAlong(piece);
    const inLane = (point: Point, ahead = 0, right = 0): string =>
      pointText(shifted(point, heading, ahead, LANE + right));
    if (!joined) line.push(`M${inLane(from)}`);
    const next = pieces.at(at + 1);
    joined = !!next && distance(to, next[0]) < 0.01;
    const [dx, dy] = next && joined ? headingAlong(next) : heading;
    const cosine = heading[0] * dx + heading[1] * dy;
    const sine = heading[0] * dy - heading[1] * dx;
    line.push(
      cosine < -0.9
        ? `L${inLane(to)}A${LANE} ${LANE} 0 0 0 ${inLane(to, 0, -2 * LANE)}`
        : `L${inLane(to, (-LANE * sine) / (1 + cosine))}`,
    );
    untilArrow -= distance(from, to);
    if (untilArrow <= 0 && distance(from, to) >= ARROW_ROOM) {
      untilArrow = ARROW_SPACING;
      const tip = partWay(from, to, 0.6);
      const barb = (side: number): string => inLane(tip, -ARROW_LENGTH, side * ARROW_SPREAD);
      arrows.push(`M${barb(-1)}L${inLane(tip)}L${barb(1)}`);
    }
  });
  return [...line, ...arrows].join('');
}
