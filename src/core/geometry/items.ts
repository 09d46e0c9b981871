import { slotBetween } from '../board.js';
import type { Item, Maze } from '../grid.js';
import { distance, partWay, type Point, type Side } from './geometry.js';
import { geometryOf } from './index.js';
import { pointText, rounded, sidesPath } from './paths.js';

/** The attributes of one `<path>`, in cells. It needs round caps and joins. */
export type Art = {
  readonly d: string;
  readonly fill: string;
  readonly stroke: string;
  readonly strokeWidth: number;
};

export const COIN_COLOR = '#f5b82e';
export const COIN_RIM = '#a16207';
/** For each door and its key. They stand out from white and from black. */
export const KEY_COLORS = ['#a044f0', '#0d9aa8', '#e8620c', '#e0409a'];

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
const EMBLEMS: ((center: Point, size: number) => string)[] = [
  discPath,
  ([x, y], size) =>
    `M${pointText([x, y - 1.2 * size])}l${pointText([1.2 * size, 2.05 * size])}h${rounded(-2.4 * size)}z`,
  ([x, y], size) => {
    const side = rounded(1.8 * size);
    return `M${pointText([x - side / 2, y - side / 2])}h${side}v${side}h${-side}z`;
  },
  (center, size) => diamondPath(center, rounded(1.25 * size)),
];

export const emblemArt = (door: number, center: Point, size = 0.15): Art => ({
  d: EMBLEMS[door](center, size),
  fill: '#fff',
  stroke: KEY_COLORS[door],
  strokeWidth: 0.09,
});

/** A coin, or the key of a door. It fits a square 0.8 wide. */
export function itemArt(item: Pick<Item, 'kind' | 'door'>, [x, y]: Point = [0, 0]): Art[] {
  if (item.kind === 'coin') {
    const d = `${discPath([x, y], 0.25)}M${pointText([x, y - 0.1])}v.2`;
    return [{ d, fill: COIN_COLOR, stroke: COIN_RIM, strokeWidth: 0.06 }];
  }
  const bowAt: Point = [x - 0.14, y + 0.13];
  const bow = emblemArt(item.door!, bowAt);
  return [{ ...bow, d: `M${pointText(bowAt)}l.38-.38.1.1m-.22.02l.09.09`, fill: 'none' }, bow];
}

/** A padlock with its key's emblem. It fits a square 0.7 wide. */
export function lockArt(door: number, [x, y]: Point = [0, 0]): Art[] {
  const color = KEY_COLORS[door];
  const shackle = `M${pointText([x - 0.13, y - 0.09])}v-.07a.13 .13 0 0 1 .26 0v.07`;
  const body = `M${pointText([x - 0.22, y - 0.08])}h.44v.33h-.44z`;
  return [
    { d: shackle, fill: 'none', stroke: color, strokeWidth: 0.08 },
    { d: body, fill: color, stroke: color, strokeWidth: 0.08 },
    { ...emblemArt(door, [x, y + 0.09], 0.12), strokeWidth: 0 },
  ];
}

function sideOfDoor(maze: Maze, door: number): Side {
  const [from, to] = maze.doors![door];
  return geometryOf(maze.lattice).side(from, slotBetween(maze, from, to))!;
}

/** The middle of a door's passage. `door` is an index of `maze.doors`. */
export function doorwayOf(maze: Maze, door: number): Point {
  const [a, b] = sideOfDoor(maze, door);
  return partWay(a, b, 0.5);
}

/** A bar across the doorway, with a padlock on it. */
export function doorArt(maze: Maze, door: number): Art[] {
  const [a, b] = sideOfDoor(maze, door);
  // The bar stops short of the lock, whose shackle it would hide.
  const reach = Math.max(0.06, 0.5 - 0.4 / distance(a, b));
  const d = sidesPath([
    [partWay(a, b, 0.04), partWay(a, b, reach)],
    [partWay(b, a, reach), partWay(b, a, 0.04)],
  ]);
  const bar = { d, fill: 'none', stroke: KEY_COLORS[door], strokeWidth: 0.16 };
  return [bar, ...lockArt(door, doorwayOf(maze, door))];
}
