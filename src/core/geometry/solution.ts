import type { Maze } from '../grid.js';
import { engineOf } from '../play/engine.js';
import { passingGuideOf, winningTurns } from '../solvers/guide.js';
import { solutionOf } from '../solvers/solve.js';
import { walkerAtStart } from '../walk.js';
import type { Ends } from './ends.js';
import type { Side } from './geometry.js';
import { geometryOf } from './index.js';
import { rounded, routeSides } from './paths.js';
import { gather, type Stroke } from './stroke.js';
import { doublesBack, LANE_WIDTH, walkPath, WIDEST_LANE } from './walk-path.js';

/** How many cells of a solution are drawn at a time. */
const STRETCH = 2048;
/** A lane's dashes are long enough to hold an arrowhead. */
const LANE_DASHES = '0.4 0.25';

export interface SolutionStyle {
  readonly color: string;
  readonly width?: number;
  /** Without `width`, that of a walk which has no rules and does not double back. */
  readonly plainWidth: number;
  readonly isDashed: boolean;
}

type Gaps = Pick<Ends, 'entrance' | 'exits'>;

/** The ways from the entrance to the start, and from the last cell of a solution to its exit. */
function waysThrough(
  { lattice }: Maze,
  { entrance, exits }: Gaps,
  last: number,
): { wayIn: Side[]; wayOut: Side[] } {
  const { center } = geometryOf(lattice);
  const exit = exits.get(last);
  return {
    wayIn: entrance ? [[entrance.at, center(entrance.cell)]] : [],
    wayOut: exit ? [[center(exit.cell), exit.at]] : [],
  };
}

/** A path for each unbroken line, since ImageMagick carries dashes on across a gap. */
const dashedLines = (all: string, strokeDasharray: string): Stroke[] =>
  all.split(/(?=M)/).map((d) => ({ d, strokeDasharray }));

function walkPaths(
  maze: Maze,
  gaps: Gaps,
  { color, width, plainWidth, isDashed }: SolutionStyle,
): Stroke[] {
  const cells = solutionOf(maze);
  if (!cells) return [];
  const inLanes = !!maze.items?.length && doublesBack(cells);
  const firsts = Array.from({ length: Math.ceil(cells.length / STRETCH) }, (_, at) => at * STRETCH);
  const { wayIn, wayOut } = waysThrough(maze, gaps, cells.at(-1)!);
  const paths = gather(firsts, (first) => {
    const some = cells.subarray(first, first + STRETCH + 1);
    const sides: Side[] = [
      ...(first ? [] : wayIn),
      ...routeSides(maze.lattice, some),
      ...(first === firsts.at(-1) ? wayOut : []),
    ];
    return walkPath(maze.lattice, some, inLanes, sides);
  });
  const strokeWidth = inLanes ? Math.min(width ?? LANE_WIDTH, WIDEST_LANE) : (width ?? plainWidth);
  const dashes = inLanes ? LANE_DASHES : `0.14 ${rounded(strokeWidth + 0.16)}`;
  return paths
    .flatMap((d) => (isDashed ? dashedLines(d, dashes) : [{ d }]))
    .map((path) => ({ ...path, strokeWidth, stroke: color }));
}

/** The same for a maze with rules, with any numbers of its turns. */
function answerPaths(maze: Maze, gaps: Gaps, { color, width, isDashed }: SolutionStyle): Stroke[] {
  const turns = winningTurns(maze, walkerAtStart(maze), passingGuideOf(maze));
  if (!turns?.length) return [];
  const ways = waysThrough(maze, gaps, turns.at(-1)!.walker.cell);
  return engineOf(maze)
    .answerArt(maze, turns, { color, width, ...ways })
    .flatMap((part): Stroke[] =>
      isDashed && 'd' in part && part.fill === 'none' && !part.strokeDasharray
        ? dashedLines(part.d, LANE_DASHES).map((line) => ({ ...part, ...line }))
        : [part],
    );
}

/** A shortest win, from the entrance to the exit where the outer wall has those gaps. */
export const solutionPaths = (maze: Maze, gaps: Gaps, style: SolutionStyle): Stroke[] =>
  (maze.rules ? answerPaths : walkPaths)(maze, gaps, style).map((part) => ({
    'data-part': 'solution',
    ...part,
  }));
