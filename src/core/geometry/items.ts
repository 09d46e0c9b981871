import { slotBetween } from '../board.js';
import type { Maze } from '../grid.js';
import { partWay, type Point } from './geometry.js';
import { geometryOf } from './index.js';
import { pointText, rounded, sidesPath } from './paths.js';

/** The attributes of one `<path>`, in cells. It needs round caps and joins. */
export type Art = {
  readonly d: string;
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
};

const COIN_COLOR = '#f5b82e';
const COIN_RIM = '#a16207';
/** For each door and its key. They stand out from white and from black. */
const KEY_COLORS = ['#a044f0', '#0d9aa8', '#e8620c', '#e0409a'];

// Each outline begins with one absolute move, since ImageMagick drops a path that has two moves in a row.

export function discPath([x, y]: Point, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${rounded(across)} 0`;
  return `M${pointText([x - radius, y])}${half(2 * radius)}${half(-2 * radius)}z`;
}

export function diamondPath([x, y]: Point, reach = 0.38): string {
  // Short, since a file may hold millions.
  const step = String(reach).slice(1);
  return `M${pointText([x, y - reach])}l${step} ${step}-${step} ${step}-${step}-${step}z`;
}

/** What pairs a key with its door without colour: a circle, a triangle, a square, a diamond. */
const EMBLEMS: ((center: Point) => string)[] = [
  (center) => discPath(center, 0.17),
  ([x, y]) => `M${pointText([x, y - 0.2])}l.2 .35h-.4z`,
  ([x, y]) => `M${pointText([x - 0.15, y - 0.15])}h.3v.3h-.3z`,
  (center) => diamondPath(center, 0.21),
];

const emblemArt = (door: number, center: Point): Art => ({
  d: EMBLEMS[door](center),
  fill: '#fff',
  stroke: KEY_COLORS[door],
  strokeWidth: 0.09,
});

/** The key of a door, or with no door a coin. It fits a square 0.8 wide. */
export function itemArt(door: number | undefined, [x, y]: Point = [0, 0]): Art[] {
  if (door === undefined) {
    const d = `${discPath([x, y], 0.25)}M${pointText([x, y - 0.1])}v.2`;
    return [{ d, fill: COIN_COLOR, stroke: COIN_RIM, strokeWidth: 0.06 }];
  }
  const bow = emblemArt(door, [x - 0.14, y]);
  return [{ ...bow, d: `M${pointText([x - 0.14, y])}h.49v.16m-.15 -.16v.13`, fill: 'none' }, bow];
}

/** A bar across the doorway, with its key's emblem. `door` is an index of `maze.doors`. */
export function doorArt(maze: Maze, door: number): Art[] {
  const [from, to] = maze.doors![door];
  const [a, b] = geometryOf(maze.lattice).side(from, slotBetween(maze, from, to))!;
  const emblem = emblemArt(door, partWay(a, b, 0.5));
  const d = sidesPath([[partWay(a, b, 0.06), partWay(b, a, 0.06)]]);
  return [{ ...emblem, d, fill: 'none', strokeWidth: 0.18 }, emblem];
}
