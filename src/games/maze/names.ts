import type { Board } from '../../core/board.js';
import type { MazeLabels } from './labels.js';

export function placeOf(
  { lattice }: Board,
  cell: number,
  labels: Pick<MazeLabels, 'place' | 'ringPlace'>,
): string {
  const { x, y } = lattice.cellAt(cell);
  return lattice.shape === 'circle' ? labels.ringPlace(y, x + 1) : labels.place(y + 1, x + 1);
}

export const itemName = (
  door: number | undefined,
  labels: Pick<MazeLabels, 'coin' | 'key'>,
): string => (door === undefined ? labels.coin : labels.key(door));
