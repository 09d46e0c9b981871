import type { Box, Geometry, Point } from './geometry.js';

/** The side of a tile, in cells. Larger tiles mount less often, but each costs more to draw. */
const TILE = 32;
/** More tiles than the widest board has in a row, so that a tile's number names its place. */
const STRIDE = 128;

export const tileAt = ([x, y]: Point): number =>
  Math.trunc(y / TILE) * STRIDE + Math.trunc(x / TILE);

export function boxOfTile(tile: number): Box {
  const left = (tile % STRIDE) * TILE;
  const top = Math.trunc(tile / STRIDE) * TILE;
  return [left, top, left + TILE, top + TILE];
}

export const wholeBox = ({ width, height }: Geometry): Box => [
  0,
  0,
  Math.ceil(width),
  Math.ceil(height),
];

/** The tiles of a board that meet a box. */
export function tilesIn({ width, height }: Geometry, [left, top, right, bottom]: Box): number[] {
  const tiles = [];
  const first = (edge: number): number => Math.max(0, edge - (edge % TILE));
  for (let y = first(top); y < Math.min(height, bottom); y += TILE) {
    for (let x = first(left); x < Math.min(width, right); x += TILE) tiles.push(tileAt([x, y]));
  }
  return tiles;
}
