import type { BitReader, BitWriter } from '../bits.js';
import {
  cellThrough,
  exists,
  hasBridges,
  isBridge,
  isOpen,
  passageCount,
  slotBetween,
  toggleBridge,
  toggleWall,
  type Board,
} from '../board.js';
import { RIGHT, UP } from '../direction.js';
import type { Door, Item, Maze } from '../grid.js';
import { canBridge } from '../weave.js';

// What share code 2 adds after the fields of code 1. The layout is in docs/sharing.md.
const COUNT_BITS = 4;
const CELL_BITS = 16;
const SLOT_BITS = 3;
/** 0 for a coin, and for a key its door plus one. */
const KIND_BITS = 3;

type Write = BitWriter['write'];
type Read = BitReader['read'];
export type Reject = (cause: string) => never;

/** The walls have been written as if each bridge were a crossroads. */
export function writeBridges(board: Board, write: Write): void {
  const any = hasBridges(board);
  write(any);
  for (let cell = 0; any && cell < board.cells.length; cell++) {
    const bridge = isBridge(board, cell);
    if (bridge || passageCount(board, cell) === 4) write(bridge);
    if (bridge) write(isOpen(board, cell, UP));
  }
}

/** Turns crossroads into bridges, and tells whether there were any. */
export function readBridges(board: Board, read: Read, reject: Reject): boolean {
  if (!read()) return false;
  const impossible = (): never => reject('has a bridge where none can stand');
  if (board.lattice.shape !== 'square' || board.solid) impossible();
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (passageCount(board, cell) < 4 || !read()) continue;
    const under = read() ? RIGHT : UP;
    for (const slot of [under, under ^ 2]) toggleWall(board, cell, slot);
    if (!canBridge(board, cell)) impossible();
    toggleBridge(board, cell, under);
  }
  return hasBridges(board) || impossible();
}

export function writeItems(maze: Maze, write: Write): void {
  const { items = [], doors = [] } = maze;
  write(doors.length, COUNT_BITS);
  for (const [from, to] of doors) {
    write(from, CELL_BITS);
    write(slotBetween(maze, from, to), SLOT_BITS);
  }
  write(items.length, COUNT_BITS);
  for (const { kind, cell, door } of items) {
    write(cell, CELL_BITS);
    write(kind === 'coin' ? 0 : door + 1, KIND_BITS);
  }
}

export function readItems(board: Board, read: Read, reject: Reject): Pick<Maze, 'items' | 'doors'> {
  const readCell = (): number => {
    const cell = read(CELL_BITS);
    if (cell < board.cells.length && exists(board, cell)) return cell;
    return reject('has an item or a door on a cell that does not exist');
  };
  const doors = Array.from({ length: read(COUNT_BITS) }, (): Door => {
    const [from, slot] = [readCell(), read(SLOT_BITS)];
    if (slot >= board.lattice.slots || !isOpen(board, from, slot)) reject('has a door in a wall');
    return [from, cellThrough(board, from, slot)];
  });
  const items = Array.from({ length: read(COUNT_BITS) }, (): Item => {
    const [cell, code] = [readCell(), read(KIND_BITS)];
    return code === 0 ? { kind: 'coin', cell } : { kind: 'key', cell, door: code - 1 };
  });
  return { items, doors };
}
