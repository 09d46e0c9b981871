import { exists, isOpen, passageCount, sideId, toggleWall, type Board } from './board.js';
import { below, shuffle, type Random } from './random.js';

/**
 * Opens a share of the dead ends that have an inner wall. The order does not depend on the share,
 * so a larger share only opens more. A wall between two `zones` stays, or it would be a way round a door.
 */
export function openLoops(
  board: Board,
  share: number,
  random: Random,
  zones?: Uint8Array,
  record?: number[],
): void {
  const { lattice } = board;
  const innerWalls = (cell: number): number[] => {
    const slots = [];
    for (let slot = 0; slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      if (!isOpen(board, cell, slot) && exists(board, other) && zones?.[cell] === zones?.[other]) {
        slots.push(slot);
      }
    }
    return slots;
  };
  const deadEnds = [];
  for (let cell = 0; cell < lattice.count; cell++) {
    if (passageCount(board, cell) === 1 && innerWalls(cell).length) deadEnds.push(cell);
  }
  let left = Math.round(share * deadEnds.length);
  for (const cell of shuffle(random, deadEnds)) {
    if (left <= 0) break;
    if (passageCount(board, cell) > 1) continue;
    const walls = innerWalls(cell);
    const slot = walls[below(random, walls.length)];
    // A wall between two dead ends opens both.
    left -= passageCount(board, lattice.neighbor(cell, slot)) === 1 ? 2 : 1;
    toggleWall(board, cell, slot);
    record?.push(sideId(cell, slot));
  }
}
