import { exists, forEachInnerSide, hasBridges, isOpen, MISSING } from '../board.js';
import { checkChoice, checkObject } from '../checks.js';
import { DOWN, LEFT, RIGHT } from '../direction.js';
import { MazeError } from '../error.js';
import { mazeOf, type Maze } from '../grid.js';
import type { MazeGrid } from '../types.js';

const STYLES = ['posts', 'blocks', 'digits'] as const;
const TILES = { blocks: ['#', '.'], digits: ['1', '0'] } as const;

/** How `formatMaze` writes. */
export interface FormatOptions {
  /** In blocks and digits, each wall takes a whole cell. Default: `'blocks'` for a grid with solid cells, otherwise `'posts'`. */
  style?: 'posts' | 'blocks' | 'digits';
}

type Style = (typeof STYLES)[number];
type LettersOf = (cell: number) => string;

const cellsInRow = ({ lattice: { cols } }: Maze, y: number): number[] =>
  Array.from({ length: cols }, (_, x) => y * cols + x);

function writePosts(maze: Maze, lettersOf: LettersOf): string[] {
  const lines = [`+${'---+'.repeat(maze.lattice.cols)}`];
  for (let y = 0; y < maze.lattice.rows; y++) {
    const row = cellsInRow(maze, y);
    const cells = row.map(
      (cell) => `${isOpen(maze, cell, LEFT) ? ' ' : '|'} ${lettersOf(cell).padEnd(2)}`,
    );
    const posts = row.map((cell) => (isOpen(maze, cell, DOWN) ? '+   ' : '+---'));
    lines.push(`${cells.join('')}|`, `${posts.join('')}+`);
  }
  return lines;
}

function writeTiles(maze: Maze, lettersOf: LettersOf, style: keyof typeof TILES): string[] {
  const [wall, open] = TILES[style];
  const tileOf = (cell: number): string => lettersOf(cell) || (exists(maze, cell) ? open : wall);
  const sideOf = (cell: number, slot: number): string => (isOpen(maze, cell, slot) ? open : wall);
  const lines = maze.solid ? [] : [wall.repeat(2 * maze.lattice.cols + 1)];
  for (let y = 0; y < maze.lattice.rows; y++) {
    const row = cellsInRow(maze, y);
    if (maze.solid) lines.push(row.map(tileOf).join(''));
    else {
      lines.push(
        wall + row.map((cell) => tileOf(cell) + sideOf(cell, RIGHT)).join(''),
        wall + row.map((cell) => sideOf(cell, DOWN) + wall).join(''),
      );
    }
  }
  return lines;
}

function hasThinWalls(maze: Maze): boolean {
  let found = false;
  forEachInnerSide(maze, (cell, slot) => {
    if (!isOpen(maze, cell, slot)) found = true;
  });
  return found;
}

/** What text of this style would lose. */
function obstacleOf(grid: MazeGrid, maze: Maze, style: Style): string | undefined {
  const startsOnGoal = maze.goals.includes(maze.start);
  const obstacles: [applies: boolean | undefined, description: string][] = [
    [grid.shape !== 'square', `has ${grid.shape} cells`],
    [!maze.solid && maze.cells.includes(MISSING), 'has a mask'],
    [hasBridges(maze), 'has bridges'],
    [!!maze.rules, 'has rules'],
    [grid.doors?.length > 0, 'has doors'],
    [grid.items?.length > 0, 'has items'],
    [maze.solid && hasThinWalls(maze), 'has both blocks and thin walls'],
    [maze.solid && startsOnGoal, 'is of blocks and starts on a goal'],
    [maze.solid && style === 'posts', 'has solid cells in the style "posts"'],
    [style !== 'posts' && startsOnGoal, `starts on a goal in the style "${style}"`],
  ];
  return obstacles.find(([applies]) => applies)?.[1];
}

/** Writes a square maze as text that `parseMaze` reads. It refuses a grid that text cannot hold. */
export function formatMaze(grid: MazeGrid, options?: FormatOptions): string;
/** Writes a maze in its own style, as in `grids.map(formatMaze)`. */
export function formatMaze(grid: MazeGrid): string;
export function formatMaze(grid: MazeGrid, optionsOrIndex?: FormatOptions | number): string {
  const maze = mazeOf(grid);
  const options = typeof optionsOrIndex === 'number' ? {} : (optionsOrIndex ?? {});
  checkObject('options', options);
  const style = checkChoice('style', options.style ?? (maze.solid ? 'blocks' : 'posts'), STYLES);
  const obstacle = obstacleOf(grid, maze, style);
  if (obstacle) {
    throw new MazeError(
      'invalid-option',
      `This grid ${obstacle}, which maze text cannot hold. Use encodeMaze.`,
    );
  }
  const goals = new Set(maze.goals);
  const lettersOf: LettersOf = (cell) =>
    (cell === maze.start ? 'S' : '') + (goals.has(cell) ? 'G' : '');
  const lines =
    style === 'posts' ? writePosts(maze, lettersOf) : writeTiles(maze, lettersOf, style);
  return `${lines.join('\n')}\n`;
}
