import type { Box, Point } from '../../core/geometry/geometry.js';
import { pointText } from '../../core/geometry/paths.js';

/** Distances are sampled this far apart, in cells. An outline then strays from its circles by less than a pixel. */
const STEP = 0.5;

/** For each sample of a box, row by row, how far off the nearest point lies. */
interface Field {
  readonly left: number;
  readonly top: number;
  readonly cols: number;
  readonly distances: Float32Array;
}

/** Beyond `reach` every distance counts as the same. The rim is always beyond it, so that every outline closes. */
function fieldOf(points: readonly Point[], reach: number): Field {
  const margin = reach + 2 * STEP;
  const [left, top, right, bottom] = points
    .reduce<Box>(
      (box, [x, y]) => [
        Math.min(box[0], x),
        Math.min(box[1], y),
        Math.max(box[2], x),
        Math.max(box[3], y),
      ],
      [Infinity, Infinity, -Infinity, -Infinity],
    )
    .map((edge, at) => STEP * Math.round((edge + (at < 2 ? -margin : margin)) / STEP));
  const cols = (right - left) / STEP + 1;
  const distances = new Float32Array(cols * ((bottom - top) / STEP + 1)).fill(margin);
  const samples = reach / STEP + 1;
  for (const [x, y] of points) {
    const [atCol, atRow] = [(x - left) / STEP, (y - top) / STEP];
    for (let row = Math.ceil(atRow - samples); row <= atRow + samples; row++) {
      for (let col = Math.ceil(atCol - samples); col <= atCol + samples; col++) {
        const away = STEP * Math.sqrt((col - atCol) ** 2 + (row - atRow) ** 2);
        if (away < distances[row * cols + col]) distances[row * cols + col] = away;
      }
    }
  }
  return { left, top, cols, distances };
}

/** Marching squares. An edge between two samples is named by twice the first, plus one if it runs down. */
function outlineAt({ left, top, cols, distances }: Field, radius: number): string {
  const isIn = (sample: number): boolean => distances[sample] < radius;
  const nextEdge = new Map<number, number>();
  for (let at = 0; at < distances.length - cols - 1; at++) {
    const first = isIn(at);
    if (first === isIn(at + 1) && first === isIn(at + cols) && first === isIn(at + cols + 1))
      continue;
    // Both run clockwise, and each edge follows its corner.
    const corners = [at, at + 1, at + cols + 1, at + cols].map(isIn);
    const edges = [2 * at, 2 * (at + 1) + 1, 2 * (at + cols), 2 * at + 1];
    edges.forEach((edge, side) => {
      if (corners[side] || !corners[(side + 1) % 4]) return;
      let exit = side + 1;
      while (corners[(exit + 1) % 4]) exit++;
      nextEdge.set(edge, edges[exit % 4]);
    });
  }

  function crossing(edge: number): Point {
    const [from, isDown] = [edge >> 1, edge & 1];
    const share =
      (radius - distances[from]) / (distances[from + (isDown ? cols : 1)] - distances[from]);
    const [col, row] = [from % cols, Math.floor(from / cols)];
    return [left + STEP * (col + (isDown ? 0 : share)), top + STEP * (row + (isDown ? share : 0))];
  }
  let path = '';
  for (const first of nextEdge.keys()) {
    const loop = [];
    for (let edge = first; nextEdge.has(edge);) {
      loop.push(pointText(crossing(edge)));
      const next = nextEdge.get(edge)!;
      nextEdge.delete(edge);
      edge = next;
    }
    path += `M${loop.join(' ')}z`;
  }
  return path;
}

/** For each radius, the outline of all that lies so near to any of some points. Its loops never cross. */
export function clearingsAround(points: readonly Point[], radii: readonly number[]): string[] {
  if (!points.length) return radii.map(() => '');
  const field = fieldOf(points, Math.max(...radii));
  return radii.map((radius) => outlineAt(field, radius));
}
