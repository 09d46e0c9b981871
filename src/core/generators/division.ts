import { forEachInnerSide } from '../board.js';
import { DOWN, RIGHT } from '../direction.js';
import { below, draw } from '../random.js';
import { toggleSquareWall, type Carving } from './carving.js';

/** Starts from one open room, and splits every room with a wall that has one door. */
export function division(carving: Carving): void {
  const { lattice, random } = carving;
  const { cols } = lattice;
  const unrecorded = { ...carving, record: undefined };
  forEachInnerSide(carving, (cell, slot) => toggleSquareWall(unrecorded, cell, slot));
  const rooms = [[0, cols, lattice.rows]];
  while (rooms.length) {
    const [corner, width, height] = rooms.pop()!;
    if (width < 2 || height < 2) continue;
    const level = width === height ? (draw(random) & 1) === 1 : width < height;
    const [length, depth, along, across] = level
      ? [width, height, 1, cols]
      : [height, width, cols, 1];
    const before = 1 + below(random, depth - 1);
    const door = below(random, length);
    for (let at = 0; at < length; at++) {
      const cell = corner + (before - 1) * across + at * along;
      if (at !== door) toggleSquareWall(carving, cell, level ? DOWN : RIGHT);
    }
    const part = (first: number, size: number): number[] =>
      level ? [first, width, size] : [first, size, height];
    rooms.push(part(corner + before * across, depth - before), part(corner, before));
  }
}
