import { analyzeMaze } from '../core/analyze.js';
import { generateMaze, shapeFor } from '../core/generate.js';
import type { MazeGrid, MazeOptions, Shape, Size } from '../core/types.js';

type Range<Value> = readonly [from: Value, to: Value];

/** How the mazes of a book rise. Nothing in it depends on how many there are. */
export interface Rise extends Omit<MazeOptions, 'size' | 'challenge'> {
  size?: Range<Size>;
  challenge?: Range<number>;
  /** The number of the first maze that has the last size and challenge. */
  hardestAt: number;
}

/** Cells across, on squares. Whatever stands in a cell needs larger cells. */
const ACROSS = { walls: [10, 36], items: [9, 24], rules: [7, 11] };
const CHALLENGE = { walls: [0.3, 0.8], rules: [0.1, 1] } as const;
/** For each cell across on squares, the columns and rows of a maze that is as full and fills an upright page. */
const PROPORTIONS = { square: [1, 1.3], hex: [0.9, 1.38], triangle: [1.3, 1.02] };
const RINGS_PER_CELL = 0.5;
/** The mazes that are ranked to find the effort which a challenge stands for, and the most that are drawn. */
const RANKED = 25;
const MOST_DRAWN = 100;
/** A puzzle is made for its challenge, and that is slow. */
const MOST_PUZZLES = 3;
/** How far a maze may stray from that effort, so as to be no easier than the one before. */
const LEEWAY = { below: 0.85, above: 1.3 };

function sizeOf(shape: Shape, across: number, isPuzzle: boolean): Size {
  if (shape === 'circle') return Math.round(across * RINGS_PER_CELL);
  const [wide, high] = PROPORTIONS[shape];
  // A puzzle leaves room for its rules under it.
  return {
    cols: Math.round(across * wide),
    rows: Math.round(across * high * (isPuzzle ? 0.88 : 1)),
  };
}

/** The options of the maze at a place in the book, counted from 0. */
export function optionsAt(
  { hardestAt, size, challenge, ...options }: Rise,
  index: number,
): MazeOptions {
  const done = Math.min(1, index / (hardestAt - 1));
  // It is steep at first, so that a short book rises too.
  const level = (done + Math.sqrt(done)) / 2;
  const between = ([from, to]: readonly number[]): number => from + (to - from) * level;
  function sizeBetween([from, to]: Range<Size>): Size {
    if (typeof from === 'number' && typeof to === 'number') return Math.round(between([from, to]));
    const side = (name: 'cols' | 'rows'): number =>
      Math.round(between([from, to].map((end) => (typeof end === 'number' ? end : end[name]))));
    return { cols: side('cols'), rows: side('rows') };
  }
  const { mask, coins, doors, weave } = options;
  const shape = shapeFor(options);
  const isPuzzle = !!options.rules?.length;
  const across = between(ACROSS[isPuzzle ? 'rules' : coins || doors || weave ? 'items' : 'walls']);
  return {
    ...options,
    size: size ? sizeBetween(size) : mask ? undefined : sizeOf(shape, across, isPuzzle),
    challenge: between(challenge ?? CHALLENGE[isPuzzle ? 'rules' : 'walls']),
  };
}

interface Rated {
  readonly grid: MazeGrid;
  /** A simulated player's moves, or with rules the fewest that win. */
  readonly effort: number;
}

/** Of some mazes for a place in the book, the easiest that is no easier than the one before, or else the hardest. */
function mazeAt(rise: Rise, index: number, before: number): Rated {
  const { challenge, ...options } = optionsAt(rise, index);
  const isPuzzle = !!rise.rules?.length;
  const drawn: Rated[] = [];
  function draw(): void {
    const seed = `${rise.seed}/${index + 1}/${drawn.length}`;
    const grid = generateMaze({ ...options, seed, ...(isPuzzle && { challenge }) });
    const { effort, solutionMoves } = analyzeMaze(grid);
    drawn.push({ grid, effort: effort ?? solutionMoves! });
    drawn.sort((a, b) => a.effort - b.effort);
  }
  let least = before;
  if (!isPuzzle) {
    while (drawn.length < RANKED) draw();
    const aim = drawn[Math.round(challenge! * (RANKED - 1))].effort;
    least = Math.min(Math.max(before, LEEWAY.below * aim), LEEWAY.above * aim);
  }
  const most = isPuzzle ? MOST_PUZZLES : MOST_DRAWN;
  const isHardEnough = ({ effort }: Rated): boolean => effort >= least;
  while (!drawn.some(isHardEnough) && drawn.length < most) draw();
  return drawn.find(isHardEnough) ?? drawn.at(-1)!;
}

/** Mazes without end, which grow harder. Each depends only on those before it, so a longer book keeps them. */
export function* risingMazes(rise: Rise): Generator<MazeGrid, never> {
  for (let index = 0, before = 0; ; index++) {
    const { grid, effort } = mazeAt(rise, index, before);
    before = effort;
    yield grid;
  }
}
