import type { Maze } from '../grid.js';
import type { AnswerStyle, PlacedArt, Played } from '../play/engine.js';
import type { Point } from './geometry.js';
import { geometryOf } from './index.js';
import { discPath } from './items.js';
import { LOOK } from './look.js';
import { rounded, routeSides, sidesPath } from './paths.js';
import { doublesBack, LANE_WIDTH, walkPath, WIDEST_LANE } from './walk-path.js';

const JUMP = { strokeWidth: 0.06, strokeDasharray: '0.01 0.14' };
const WAIT_RADIUS = 0.13;
const NUMBER_SIZE = 0.25;
/** Where a cell's turn numbers stand: clear of both lanes, and in reading order. */
const CORNERS: readonly Point[] = [
  [-0.29, -0.3],
  [0.29, -0.3],
  [-0.29, 0.3],
  [0.29, 0.3],
];

const HEX_CORNERS: readonly Point[] = [
  [0, -0.35],
  [0, 0.35],
  [-0.31, -0.2],
  [0.31, 0.2],
];

/** The number of each turn, in the cell where it ends, unless the next one goes straight on. */
function numbersOf(maze: Maze, turns: readonly Played[], fill: string): PlacedArt[] {
  const byCell = new Map<number, number[]>();
  turns.slice(0, -1).forEach(({ turn, walker: { cell } }, at) => {
    if (turn !== 'wait' && turn === turns[at + 1].turn) return;
    byCell.set(cell, [...(byCell.get(cell) ?? []), at + 1]);
  });
  const corners = maze.lattice.shape === 'hex' ? HEX_CORNERS : CORNERS;
  return [...byCell].flatMap(([cell, numbers]) => {
    const [x, y] = geometryOf(maze.lattice).center(cell);
    const each = Math.ceil(numbers.length / corners.length);
    return corners.slice(0, Math.ceil(numbers.length / each)).map(([dx, dy], corner) => ({
      text: numbers.slice(corner * each, (corner + 1) * each).join(),
      x: rounded(x + dx),
      y: rounded(y + dy),
      fontSize: rounded(NUMBER_SIZE / Math.sqrt(each)),
      fill,
    }));
  });
}

/**
 * The turns of a win, as one can follow them on paper: a line for the steps, dots for a jump and
 * a disc for a wait. Where the line alone would leave their order in doubt, they are numbered.
 */
export function answerArt(
  maze: Maze,
  turns: readonly Played[],
  { color, width, wayIn = [], wayOut = [] }: AnswerStyle,
): PlacedArt[] {
  const { center } = geometryOf(maze.lattice);
  const stretches = [[maze.start]];
  const jumps = [];
  for (const { cell, jumped } of turns.flatMap(({ passed }) => passed)) {
    if (jumped) {
      jumps.push(sidesPath([[center(stretches.at(-1)!.at(-1)!), center(cell)]]));
      stretches.push([]);
    }
    stretches.at(-1)!.push(cell);
  }
  const waits = turns.filter(({ turn }) => turn === 'wait').map(({ walker }) => walker.cell);
  const inLanes = doublesBack(stretches.flat());
  const line = {
    fill: 'none',
    stroke: color,
    strokeWidth: inLanes
      ? Math.min(width ?? LANE_WIDTH * 0.7, WIDEST_LANE)
      : (width ?? LOOK.solutionWidth * 0.7),
  };
  return [
    ...stretches.flatMap((cells, at) => {
      const sides = [
        ...(at ? [] : wayIn),
        ...routeSides(maze.lattice, cells),
        ...(at === stretches.length - 1 ? wayOut : []),
      ];
      return sides.length ? [{ ...line, d: walkPath(maze.lattice, cells, inLanes, sides) }] : [];
    }),
    ...jumps.map((d) => ({ ...line, ...JUMP, d })),
    ...[...new Set(waits)].map((cell) => ({
      ...line,
      fill: color,
      d: discPath(center(cell), WAIT_RADIUS),
    })),
    ...(inLanes || waits.length ? numbersOf(maze, turns, color) : []),
  ];
}
