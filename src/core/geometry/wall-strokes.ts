import type { Board } from '../board.js';
import type { Point, Side } from './geometry.js';
import { geometryOf } from './index.js';
import { pointText, rounded, wallsIn } from './paths.js';

/** Walls are joined within squares of this many cells a side, which bounds the memory that it takes. */
const REGION = 128;
/** A stroke is cut after this many sides, since some renderers refuse a very long path. */
const MOST_SIDES = 1500;

/** Hundredths of a cell, in 14 bits. They repeat only after 163 cells, which is more than a region. */
const hundredthsOf = (value: number): number => Math.round(rounded(value) * 100) & 0x3fff;
/** One small number for the points of a region that are written alike. */
const keyOf = (point: Point): number => (hundredthsOf(point[0]) << 14) | hundredthsOf(point[1]);

/**
 * The fewest unbroken strokes that draw each side once. A stroke must end at every corner where an
 * odd number of sides meet, so those corners are linked in pairs by moves of the lifted pen. Every
 * corner is then even, and Hierholzer's method finds a round trip over all that hangs together.
 */
function strokesOf(sides: readonly Side[]): Side[][] {
  // Link `n` has the ends `2n` and `2n + 1`. The sides come first, and then the lifts.
  const endsAt = new Map<number, number[]>();
  const cornerOf: number[][] = [];
  for (const [from, to] of sides) {
    for (const key of [keyOf(from), keyOf(to)]) {
      const corner = endsAt.get(key) ?? [];
      if (!corner.length) endsAt.set(key, corner);
      corner.push(cornerOf.push(corner) - 1);
    }
  }
  for (const corner of endsAt.values()) {
    if (corner.length % 2) corner.unshift(cornerOf.push(corner) - 1);
  }

  const isUsed = new Uint8Array(cornerOf.length / 2);
  const strokes: Side[][] = [];
  for (let first = 0; first < 2 * sides.length; first += 2) {
    if (isUsed[first >> 1]) continue;
    isUsed[first >> 1] = 1;
    // The end by which each link was entered. They come off the stack backwards, as the trip is drawn.
    const stack = [first];
    const trip: Side[][] = [[]];
    while (stack.length) {
      const end = cornerOf[stack.at(-1)! ^ 1].pop();
      if (end === undefined) {
        const entered = stack.pop()!;
        if (entered >= 2 * sides.length) trip.push([]);
        else {
          const side = sides[entered >> 1];
          trip.at(-1)!.push(entered & 1 ? side : [side[1], side[0], side[2] && -side[2]]);
        }
      } else if (!isUsed[end >> 1]) {
        isUsed[end >> 1] = 1;
        stack.push(end);
      }
    }
    // The trip ends where it began, so its last stroke runs on into its first.
    if (trip.length > 1) trip[0] = trip.pop()!.concat(trip[0]);
    for (const stroke of trip) strokes.push(stroke);
  }
  return strokes;
}

/** On squares, walls in a straight line are written as one. */
function pathOf(stroke: readonly Side[], isSquare: boolean): string {
  const path = [`M${pointText(stroke[0][0])}`];
  let run = 0;
  stroke.forEach(([from, to, radius], at) => {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    if (radius) {
      const size = Math.abs(radius);
      path.push(`A${size} ${size} 0 0 ${radius > 0 ? 1 : 0} ${pointText(to)}`);
    } else if (isSquare && Math.abs(dx + dy) === 1) {
      run += dx + dy;
      const after = stroke.at(at + 1)?.[1];
      if (after?.[0] === to[0] + dx && after[1] === to[1] + dy) return;
      path.push(`${dx ? 'h' : 'v'}${run}`);
      run = 0;
    } else path.push(`L${pointText(to)}`);
  });
  return path.join('');
}

/** Path data for each stroke of a board's walls. They are long, so that a plotter seldom lifts its pen. */
export function* wallStrokes(board: Board): Generator<string> {
  const { width, height } = geometryOf(board.lattice);
  const isSquare = board.lattice.shape === 'square';
  for (let top = 0; top < height; top += REGION) {
    for (let left = 0; left < width; left += REGION) {
      for (const stroke of strokesOf(wallsIn(board, [left, top, left + REGION, top + REGION]))) {
        for (let at = 0; at < stroke.length; at += MOST_SIDES)
          yield pathOf(stroke.slice(at, at + MOST_SIDES), isSquare);
      }
    }
  }
}
