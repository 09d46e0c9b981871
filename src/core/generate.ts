import { assemble } from './assemble.js';
import type { Board } from './board.js';
import { seedOfChallenge } from './challenge.js';
import {
  checkChoice,
  checkNumber,
  checkObject,
  checkSeed,
  checkSize,
  checkWhole,
  MAX_CELLS_WITH_CHALLENGE,
  MAX_CELLS_WITH_ITEMS,
  MAX_CELLS_WITH_RULES,
  MAX_COINS,
  MAX_DOORS,
  MAX_PUZZLE_CELLS,
  MAX_RINGS,
  MAX_SIDE,
} from './checks.js';
import { refuse } from './error.js';
import { ANY_SHAPE, GENERATORS } from './generators/index.js';
import { checkCell, createGrid } from './grid.js';
import { applyMask, checkMask, nearestCell, sizeOfMask } from './mask.js';
import { checkRoom } from './placing/room.js';
import { checkRules, engineOf } from './play/engine.js';
import { LATTICES } from './shapes/index.js';
import type { Lattice } from './shapes/lattice.js';
import type { MazeGrid, MazeOptions, Shape } from './types.js';

const DEFAULT_SIZE = 20;
export const DEFAULT_PUZZLE_SIZE = 10;
const DEFAULT_PUZZLE_CHALLENGE = 0.3;

/** The options that are plain data, and that the lab and `newGame` take. `rules` is not among them. */
export const OPTION_NAMES = [
  'size',
  'algorithm',
  'shape',
  'loops',
  'mask',
  'start',
  'goal',
  'coins',
  'doors',
  'challenge',
  'weave',
] as const;

export const shapeFor = ({ shape }: Pick<MazeOptions, 'shape'>): Shape =>
  checkChoice('shape', shape ?? 'square', Object.keys(LATTICES) as Shape[]);

/** The lattice that options ask for. It checks them, and allocates no cells. */
export function latticeFor(options: Omit<MazeOptions, 'seed'>): Lattice {
  const { mask } = options;
  const size =
    options.size ?? (checkRules(options.rules ?? []) ? DEFAULT_PUZZLE_SIZE : DEFAULT_SIZE);
  const shape = shapeFor(options);
  if (mask != null) checkMask(mask);
  if (shape === 'circle') {
    if (mask) refuse('shape', '"square", "hex" or "triangle" when there is a mask', shape);
    return LATTICES.circle(0, checkWhole('size, in rings,', size, 1, MAX_RINGS));
  }
  const [cols, rows] = mask ? sizeOfMask(mask, shape, options.size) : checkSize(size, 1, MAX_SIDE);
  if (shape === 'triangle' && cols < 2) refuse('size', 'at least 2 columns for triangles', cols);
  return LATTICES[shape](cols, rows);
}

/** The most cells that these options take. Those outside a mask count too, except with rules. */
export function mostCellsFor(options: Omit<MazeOptions, 'seed'>): number {
  const { challenge, coins = 0, doors = 0 } = options;
  const rules = checkRules(options.rules ?? []);
  if (rules) return engineOf({ rules }).mostPuzzleCells(rules, { coins, doors });
  if (challenge != null) return MAX_CELLS_WITH_CHALLENGE;
  return coins || doors ? MAX_CELLS_WITH_ITEMS : Infinity;
}

/** The cells that options ask for, with every wall standing, and its ends. The farthest goal is -1 until there are passages. */
export function emptyBoard(
  options: Omit<MazeOptions, 'seed'>,
  lattice = latticeFor(options),
): { board: Board; start: number; goal: number } {
  const { mask, goal } = options;
  const { count, cols, shape } = lattice;
  const board = { lattice, cells: new Uint8Array(count) };
  if (mask) applyMask(board, mask);
  const corner = (cell: number, taken: number): number =>
    mask ? nearestCell(board, cell, taken) : cell;
  const round = shape === 'circle';
  const given = goal == null || goal === 'farthest' ? -1 : checkCell('goal', board, goal);
  const start =
    options.start == null
      ? corner(round ? count - cols : 0, given)
      : checkCell('start', board, options.start);
  return { board, start, goal: goal == null ? corner(round ? 0 : count - 1, start) : given };
}

/** Builds a maze, and writes each step to `record` if there is one. */
export function buildMaze(options: MazeOptions, record?: number[]): MazeGrid {
  checkObject('options', options);
  const { mask, goal, challenge } = options;
  const seed = checkSeed(options.seed);
  const lattice = latticeFor(options);
  const { shape, count } = lattice;
  const loops = checkNumber('loops', options.loops ?? 0, 0, 1);
  const coins = checkWhole('coins', options.coins ?? 0, 0, MAX_COINS);
  const doors = checkWhole('doors', options.doors ?? 0, 0, MAX_DOORS);
  const weave = checkNumber('weave', options.weave ?? 0, 0, 1);
  checkNumber('challenge', challenge ?? 0, 0, 1);
  if (weave && shape !== 'square') refuse('shape', '"square" when there is a weave', shape);
  const rules = checkRules(options.rules ?? []);
  // The maker counts only the cells inside a mask, and has refusals of its own.
  const mostCells = !rules ? mostCellsFor(options) : mask ? MAX_CELLS_WITH_RULES : MAX_PUZZLE_CELLS;
  if (count > mostCells) {
    const cause = rules ? 'rules' : challenge == null ? 'coins or doors' : 'a challenge';
    refuse('size', `at most ${mostCells} cells in all with ${cause}`, count);
  }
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

  const { board, start, goal: fixedGoal } = emptyBoard(options, lattice);
  const plan = { algorithm, plain, start, goal: fixedGoal, loops, weave, coins, doors };
  if (coins || doors) checkRoom(board, plan);

  if (rules) {
    const aim = challenge ?? DEFAULT_PUZZLE_CHALLENGE;
    return createGrid(engineOf({ rules }).makePuzzle(board, plan, rules, seed, aim));
  }
  if (challenge == null) return createGrid(assemble(board, plan, seed, record));
  const wallsOnly = { ...plan, coins: 0, doors: 0 };
  const picked = seedOfChallenge(seed, challenge, (candidate) =>
    assemble({ lattice, cells: board.cells.slice() }, wallsOnly, candidate),
  );
  return createGrid(assemble(board, plan, picked, record));
}

/** Makes the maze that a seed and options stand for. Throws a `MazeError` on bad options. */
export function generateMaze(options: MazeOptions): MazeGrid {
  return buildMaze(options);
}
