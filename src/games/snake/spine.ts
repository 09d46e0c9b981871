import { stepBetween } from '../../core/arena.js';
import type { Point } from '../../core/geometry/geometry.js';
import { pointText } from '../../core/geometry/paths.js';
import type { Cell } from '../../core/types.js';
import { segment, type SnakeState } from './rules/index.js';

// A place on the spine is counted in cells behind the head's cell, and need not be whole.

/** The point that lies a share of the way from one cell towards the next. */
const toward = (from: Cell, to: Cell, share: number): Point => [
  from.x + 0.5 + stepBetween(from.x, to.x) * share,
  from.y + 0.5 + stepBetween(from.y, to.y) * share,
];

const cellAt = (state: SnakeState, back: number): Cell =>
  state.lattice.cellAt(segment(state, back));

/** Across a wrapping edge, the point is on the side that it is nearer to. */
export function pointOnSpine(state: SnakeState, place: number): Point {
  const nearest = Math.round(place);
  const other = nearest + Math.sign(place - nearest);
  return toward(cellAt(state, nearest), cellAt(state, other), Math.abs(place - nearest));
}

/** Path data that goes on from one place to another, further back. Across an edge it leaves on one side and comes back on the other. */
export function spineOnward(state: SnakeState, first: number, last: number): string {
  let path = '';
  for (let back = Math.floor(first); back < last; back++) {
    const [from, to] = [cellAt(state, back), cellAt(state, back + 1)];
    const [begin, end] = [Math.max(0, first - back), Math.min(1, last - back)];
    const next = back + 1 < last && cellAt(state, back + 2);
    if (next && 2 * to.x === from.x + next.x && 2 * to.y === from.y + next.y) continue;
    path += `L${pointText(toward(from, to, end))}`;
    if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1)
      path += `M${pointText(toward(to, from, 1 - begin))}L${pointText(toward(to, from, 1 - end))}`;
  }
  return path;
}

export function spinePath(state: SnakeState, first: number, last: number): string {
  const back = Math.floor(first);
  return `M${pointText(toward(cellAt(state, back), cellAt(state, back + 1), first - back))}${spineOnward(state, first, last)}`;
}
