import { stepsBetween } from '../rules/tiles.js';
import { neighborsOf, type Sliced } from './neighbors.js';

/** A good solution to any solvable board: row by row, and the last two rows column by column. */
export function* rowByRow(start: readonly number[], cols: number): Sliced<number[]> {
  const count = start.length;
  const neighbors = neighborsOf(cols, count);
  const tiles = [...start];
  const locked = new Uint8Array(count);
  const moves: number[] = [];

  /** Plays the fewest moves that bring some tiles to cells that are `done`, looking only at places that are `allowed`. */
  function bring(
    group: number[],
    done: (cells: number[]) => boolean,
    allowed?: (cell: number) => boolean,
  ): void {
    const boardKey = (blank: number, cells: number[]): number =>
      cells.reduce((key, cell) => key * count + cell, blank);
    const queue = [
      { blank: tiles.indexOf(0), cells: group.map((tile) => tiles.indexOf(tile)), previous: -1 },
    ];
    const seen = new Uint8Array(count ** (group.length + 1));
    let at = 0;
    for (; !done(queue[at].cells); at++) {
      const { blank, cells } = queue[at];
      for (let slot = 0; slot < 4; slot++) {
        const from = neighbors[4 * blank + slot];
        const moved = cells.includes(from);
        if (from < 0 || locked[from] || (moved && allowed?.(blank) === false)) continue;
        const next = moved ? cells.map((cell) => (cell === from ? blank : cell)) : cells;
        if (seen[boardKey(from, next)]) continue;
        seen[boardKey(from, next)] = 1;
        queue.push({ blank: from, cells: next, previous: at });
      }
    }
    const way = [];
    for (; at > 0; at = queue[at].previous) way.unshift(queue[at].blank);
    for (const from of way) {
      const tile = tiles[from];
      tiles[tiles.indexOf(0)] = tile;
      tiles[from] = 0;
      if (moves.at(-1) === tile) moves.pop();
      else moves.push(tile);
    }
  }

  function place(home: number): void {
    bring([home + 1], ([cell]) => cell === home);
    locked[home] = 1;
  }

  /** The last two of a line cannot go in one after the other: they are gathered, then turned in together. */
  function placePair(first: number, second: number): void {
    const near = (reach: number) => (cell: number) => stepsBetween(cell, first, cols) <= reach;
    if (tiles[first] !== first + 1 || tiles[second] !== second + 1) {
      bring([first + 1], ([cell]) => cell === second);
      locked[second] = 1;
      bring([second + 1], ([cell]) => near(2)(cell));
      locked[second] = 0;
      bring([first + 1, second + 1], ([a, b]) => a === first && b === second, near(4));
    }
    locked[first] = 1;
    locked[second] = 1;
  }

  const lastTwoRows = count - 2 * cols;
  for (let end = cols; end <= lastTwoRows; end += cols) {
    for (let home = end - cols; home < end - 2; home++) {
      place(home);
      yield;
    }
    placePair(end - 2, end - 1);
    yield;
  }
  for (let home = lastTwoRows; home < lastTwoRows + cols - 2; home++) placePair(home, home + cols);
  // Three tiles are left to circle a square of four. They keep their order, so with the two beside
  // the corner at home, the third lies between them.
  const [above, beside] = [count - cols - 1, count - 2];
  bring([above + 1, beside + 1], ([a, b]) => a === above && b === beside);
  return moves;
}
