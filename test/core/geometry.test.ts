import {
  cellsOf,
  exitsOf,
  generateMaze,
  mazeToSvg,
  parseMaze,
  type Cell,
  type MazeGrid,
  type MazeOptions,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { keyOf } from '../support/invariants';

// The cells are laid out afresh here, from the documented rules, and compared with the picture.

type Point = [x: number, y: number];
const HALF_ROOT_3 = Math.sqrt(3) / 2;

/** The point at a distance from another, at an angle in turns clockwise from straight up. */
const toward = ([x, y]: Point, reach: number, turns: number): Point => [
  x + reach * Math.sin(2 * Math.PI * turns),
  y - reach * Math.cos(2 * Math.PI * turns),
];

/** For any cell, its centre and the middle of each of its sides. */
function layoutOf(grid: MazeGrid): (cell: Cell) => { center: Point; sides: Point[] } {
  const sizes: number[] = [];
  for (const { x, y } of cellsOf(grid)) sizes[y] = x + 1;
  const polygon = (center: Point, count: number, first: number) => ({
    center,
    sides: Array.from({ length: count }, (_, at) => toward(center, 0.5, first + at / count)),
  });
  return ({ x, y }) => {
    if (grid.shape === 'square') return polygon([x + 0.5, y + 0.5], 4, 0);
    if (grid.shape === 'hex')
      return polygon([x + 0.5 + (y % 2) / 2, (y + 2 / 3) * HALF_ROOT_3], 6, 0.25);
    if (grid.shape === 'triangle') {
      const down = (x + y) % 2;
      return polygon([(x + 1) * HALF_ROOT_3, 1.5 * y + (down ? 0.5 : 1)], 3, down ? 0 : 0.5);
    }
    const at = (radius: number, part: number): Point =>
      toward([grid.rows, grid.rows], radius, (x + part) / sizes[y]);
    const fan = (sizes[y + 1] ?? sizes[y]) / sizes[y];
    const outer = Array.from({ length: fan }, (_, part) => at(y + 1, (part + 0.5) / fan));
    return y
      ? { center: at(y + 0.5, 0.5), sides: [...outer, at(y, 0.5), at(y + 0.5, 0), at(y + 0.5, 1)] }
      : { center: at(0, 0), sides: outer };
  };
}

const near = (a: Point, b: Point): boolean => Math.hypot(a[0] - b[0], a[1] - b[1]) < 0.03;

/** The sides of a cell that have a passage, and those that block. */
function sidesOf(grid: MazeGrid, layout: ReturnType<typeof layoutOf>, cell: Cell) {
  const { sides } = layout(cell);
  const doors = exitsOf(grid, cell).map(({ direction, to }) => ({
    direction,
    middle: sides.find((side) => layout(to).sides.some((other) => near(side, other)))!,
  }));
  return { doors, walls: sides.filter((side) => !doors.some(({ middle }) => middle === side)) };
}

/** The middle of each side that the picture's walls draw. */
function drawnWalls(grid: MazeGrid): Point[] {
  const path = /data-part="walls" d="([^"]*)"/.exec(mazeToSvg(grid))![1];
  const middles: Point[] = [];
  let [x, y] = [0, 0];
  for (const [, command, text] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = text.split(' ').map(Number);
    const [length, step] = [Math.abs(numbers[0]), Math.sign(numbers[0])];
    if (command === 'h') for (let left = length; left--; x += step) middles.push([x + step / 2, y]);
    else if (command === 'v')
      for (let left = length; left--; y += step) middles.push([x, y + step / 2]);
    else {
      const [toX, toY] = numbers.slice(-2);
      const chord = Math.hypot(toX - x, toY - y);
      const [radius, , , , clockwise] = numbers;
      const bulge =
        command === 'A'
          ? ((clockwise ? 1 : -1) * (radius - Math.sqrt(radius ** 2 - chord ** 2 / 4))) / chord
          : 0;
      if (command !== 'M')
        middles.push([(x + toX) / 2 + bulge * (toY - y), (y + toY) / 2 - bulge * (toX - x)]);
      [x, y] = [toX, toY];
    }
  }
  return middles;
}

/** Counts how many of the points lie at a place. */
function counterOf(points: Point[]): (place: Point) => number {
  const columns: Point[][] = [];
  for (const point of points) (columns[Math.round(point[0]) + 1] ??= []).push(point);
  return (place) =>
    [...new Set([-0.05, 0.05].map((off) => Math.round(place[0] + off) + 1))]
      .flatMap((column) => columns[column] ?? [])
      .filter((point) => near(point, place)).length;
}

const mask = ['XXX..XX', 'X.X..XX', 'XXX....', '.....X.'];
const generated: Omit<MazeOptions, 'seed'>[] = [
  ...(['square', 'hex', 'triangle'] as const).flatMap((shape) => [
    { shape, size: { cols: 3, rows: 7 } },
    { shape, size: { cols: 7, rows: 3 } },
    { shape, size: { cols: 2, rows: 1 } },
    { shape, mask },
    // These end on, just past and well past the seams of the tiles, which are 32 wide.
    { shape, size: 32 },
    { shape, size: 33 },
    { shape, size: { cols: 76, rows: 40 }, loops: 0.5 },
    { shape, mask, size: 75 },
  ]),
  ...[2, 3, 7, 16, 17, 35].map((size) => ({ shape: 'circle' as const, size, loops: 0.5 })),
];

describe.each<[string, MazeGrid]>([
  ...generated.map((options): [string, MazeGrid] => [
    JSON.stringify(options),
    generateMaze({ seed: 1, ...options }),
  ]),
  ['blocks', parseMaze('S.##\n#.#.\n#..G')],
])('%s', (_, grid) => {
  const layout = layoutOf(grid);
  const cells = [...cellsOf(grid)].map((cell) => ({ cell, ...sidesOf(grid, layout, cell) }));

  it('draws each wall that blocks once, and no other', () => {
    const blocking = cells.flatMap(({ walls }) => walls);
    const drawn = drawnWalls(grid);
    const [timesDrawn, timesBlocking] = [drawn, blocking].map(counterOf);
    expect(blocking.filter((wall) => timesDrawn(wall) !== 1)).toEqual([]);
    expect(drawn.filter((wall) => !timesBlocking(wall))).toEqual([]);
  });

  it('aims each direction at its doorway', () => {
    const headings = [
      'up',
      'up-right',
      'right',
      'down-right',
      'down',
      'down-left',
      'left',
      'up-left',
    ];
    // In degrees. A triangle's "left" and "right" cross slanted sides, and a circle's doorways face any way.
    const allowed = { square: 0.1, hex: 15.1, triangle: 30.1, circle: 45 }[grid.shape];
    const astray = cells.flatMap(({ cell, doors }) => {
      const [x, y] = layout(cell).center;
      return doors.flatMap(({ direction, middle }) => {
        const angle = (Math.atan2(middle[0] - x, y - middle[1]) * 180) / Math.PI;
        const off = Math.abs(((angle - 45 * headings.indexOf(direction) + 900) % 360) - 180);
        return off < allowed ? [] : [`${keyOf(cell)} ${direction} is ${off} off`];
      });
    });
    expect(astray).toEqual([]);
  });
});

it('draws a circle of one cell as a closed ring', () => {
  expect(drawnWalls(generateMaze({ seed: 1, shape: 'circle', size: 1 }))).toHaveLength(6);
});
