import { checksum } from './checksum.js';
import type { Maze } from './grid.js';
import { rulesAndPiecesKey } from './play/engine.js';

/** A short text that is equal for equal mazes. Stored records, saves and recordings depend on its form. */
export function fingerprintOf(maze: Maze): string {
  const { lattice, cells, start, goals, items = [], doors = [] } = maze;
  const { shape, cols, rows } = lattice;
  const itemsText = items.length
    ? JSON.stringify([items.map(({ cell, door }) => [cell, door]), doors])
    : '';
  const contents = checksum(
    `${checksum(cells)} ${start} ${goals.join()}${itemsText}${rulesAndPiecesKey(maze)}`,
  );
  return `("${shape}",${cols},${rows},#${contents})`;
}
