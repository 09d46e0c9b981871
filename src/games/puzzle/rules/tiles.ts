import { createRandom, shuffle } from '../../../core/random.js';

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;

export const inOrder = (count: number): number[] =>
  Array.from({ length: count }, (_, cell) => (cell + 1) % count);

export const isSolved = (tiles: readonly number[]): boolean =>
  tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);

export const stepsBetween = (a: number, b: number, cols: number): number =>
  Math.abs((a % cols) - (b % cols)) + Math.abs(((a / cols) | 0) - ((b / cols) | 0));

/**
 * A move is one swap and one step of the blank, so it flips both the parity of the arrangement and
 * that of the blank's distance from home. Just those boards can be solved where the two agree.
 */
export function isSolvable(tiles: readonly number[], cols: number): boolean {
  const homes = tiles.map((tile) => (tile || tiles.length) - 1);
  let parity = stepsBetween(tiles.indexOf(0), tiles.length - 1, cols);
  homes.forEach(
    (home, cell) => (parity += homes.filter((other, at) => at > cell && other < home).length),
  );
  return parity % 2 === 0;
}

/** Draws boards until one can be solved and is not yet, which leaves all such boards equally likely. */
export function shuffled(cols: number, rows: number, seed: string): number[] {
  const random = createRandom(seed, 'puzzle');
  const tiles = inOrder(cols * rows);
  do shuffle(random, tiles);
  while (isSolved(tiles) || !isSolvable(tiles, cols));
  return tiles;
}

export const afterSliding = (tiles: readonly number[], tile: number): number[] =>
  tiles.map((other) => (other === tile ? 0 : other || tile));

/** The steps of all tiles from their places. No solution is shorter. */
export const distanceFromHome = (tiles: readonly number[], cols: number): number =>
  tiles.reduce((sum, tile, cell) => sum + (tile && stepsBetween(cell, tile - 1, cols)), 0);
