import {
  checkChoice,
  checkNumber,
  checkObject,
  checkSeed,
  checkSize,
  checkWhole,
  MAX_RINGS,
  MAX_SIDE,
} from './checks.js';
import { refuse } from './error.js';
import { ANY_SHAPE, GENERATORS } from './generators/index.js';
import { checkCell, createGrid } from './grid.js';
import { openLoops } from './loops.js';
import { applyMask, checkMask, nearestCell, sizeOfMask } from './mask.js';
import { createRandom } from './random.js';
import { LATTICES } from './shapes/index.js';
import type { Lattice } from './shapes/lattice.js';
import { searchFrom } from './solvers/search.js';
import type { MazeGrid, MazeOptions, Shape } from './types.js';

const DEFAULT_SIZE = 20;

export const OPTION_NAMES = [
  'size',
  'algorithm',
  'shape',
  'loops',
  'mask',
  'start',
  'goal',
] as const;

/** The lattice that options ask for. It checks them, and allocates no cells. */
export function latticeFor(options: Omit<MazeOptions, 'seed'>): Lattice {
  const { mask } = options;
  const size = options.size ?? DEFAULT_SIZE;
  const shape = checkChoice('shape', options.shape ?? 'square', Object.keys(LATTICES) as Shape[]);
  if (mask != null) checkMask(mask);
  if (shape === 'circle') {
    if (mask) refuse('shape', '"square", "hex" or "triangle" when there is a mask', shape);
    return LATTICES.circle(0, checkWhole('size, in rings,', size, 1, MAX_RINGS));
  }
  const [cols, rows] = mask ? sizeOfMask(mask, shape, options.size) : checkSize(size, 1, MAX_SIDE);
  if (shape === 'triangle' && cols < 2) refuse('size', 'at least 2 columns for triangles', cols);
  return LATTICES[shape](cols, rows);
}

/** Builds a maze, and writes each step to `record` if there is one. */
export function buildMaze(options: MazeOptions, record?: number[]): MazeGrid {
  checkObject('options', options);
  const { mask, goal } = options;
  const seed = checkSeed(options.seed);
  const lattice = latticeFor(options);
  const { shape, count } = lattice;
  const loops = checkNumber('loops', options.loops ?? 0, 0, 1);
  const algorithm = options.algorithm ?? 'backtracker';
  checkChoice('algorithm', algorithm, Object.keys(GENERATORS));
  const plain = shape === 'square' && !mask;
  if (!plain) {
    const subject = `"${algorithm}" needs a square grid with no mask, so here algorithm`;
    checkChoice(subject, algorithm, Object.keys(ANY_SHAPE));
  }
  if (typeof goal === 'string' && goal !== 'farthest') {
    refuse('goal', 'a cell { x, y } or "farthest"', goal);
  }

  const board = { lattice, cells: new Uint8Array(count) };
  if (mask) applyMask(board, mask);
  const corner = (cell: number, taken: number): number =>
    mask ? nearestCell(board, cell, taken) : cell;
  const round = shape === 'circle';
  let end = goal == null || goal === 'farthest' ? -1 : checkCell('goal', board, goal);
  const start =
    options.start == null
      ? corner(round ? count - lattice.cols : 0, end)
      : checkCell('start', board, options.start);

  GENERATORS[algorithm]({ ...board, plain, random: createRandom(seed, 'carve'), record });
  if (loops) openLoops(board, loops, createRandom(seed, 'loops'), record);

  if (goal === 'farthest') end = searchFrom(board, [start]).order.at(-1)!;
  else if (end < 0) end = corner(round ? 0 : count - 1, start);
  return createGrid({ ...board, start, goals: [end], perfect: !loops });
}

/** Makes the maze that a seed and options stand for. Throws a `MazeError` on bad options. */
export function generateMaze(options: MazeOptions): MazeGrid {
  return buildMaze(options);
}
