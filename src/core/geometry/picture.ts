import { exists } from '../board.js';
import { checkNumber, checkObject, checkTypes } from '../checks.js';
import { mazeOf } from '../grid.js';
import { solutionOf } from '../solvers/solve.js';
import type { MazeGrid } from '../types.js';
import { geometryOf } from './index.js';
import { discPath, doorArt, itemArt } from './items.js';
import { LOOK } from './look.js';
import { areaPath, pointText, rounded, routePath, wallsPath } from './paths.js';
import { boxOfTile, tilesIn, wholeBox } from './tiles.js';
import { doublesBack, LANE_WIDTH, walkPath } from './walk-path.js';

/** How a still picture of a maze looks. Colours are any that CSS knows. */
export interface PictureOptions {
  /** Draws a shortest winning walk. Default: `false`. */
  showSolution?: boolean;
  /** The picture's accessible name and tooltip. Default: "Maze". */
  title?: string;
  /** Default: black in a file, the text colour in a page. */
  wallColor?: string;
  /** Default: white in a file, none in a page. */
  background?: string;
  /** Default: red. */
  startColor?: string;
  /** Default: blue. */
  goalColor?: string;
  /** Default: green. */
  solutionColor?: string;
  /** The thickness of walls, in cells, from 0.01 to 0.9. Default: 0.12. */
  wallWidth?: number;
}

/** One `<path>`, with attributes named as React names them. */
export type Stroke = Record<string, string | number | undefined>;

export interface Picture {
  readonly viewBox: readonly [x: number, y: number, width: number, height: number];
  readonly title: string;
  readonly paths: readonly Stroke[];
}

type Defaults = Required<Omit<PictureOptions, 'showSolution' | 'title' | 'wallWidth'>> & {
  wallWidth: number | string;
};

/** A maze as a list of paths with round caps and joins, which a file and a component draw alike. */
export function pictureOf(grid: MazeGrid, options: PictureOptions, defaults: Defaults): Picture {
  const maze = mazeOf(grid);
  checkObject('options', options);
  checkTypes('boolean', options, 'showSolution');
  checkTypes(
    'string',
    options,
    'title',
    'wallColor',
    'background',
    'startColor',
    'goalColor',
    'solutionColor',
  );
  if (options.wallWidth != null) checkNumber('wallWidth', options.wallWidth, 0.01, 0.9);
  const look = (name: keyof Defaults): string | number => options[name] ?? defaults[name];

  const { lattice, items = [], doors = [] } = maze;
  const geometry = geometryOf(lattice);
  const boxes = tilesIn(geometry, wholeBox(geometry)).map(boxOfTile);
  const { margin } = LOOK;
  const [width, height] = [
    rounded(geometry.width + 2 * margin),
    rounded(geometry.height + 2 * margin),
  ];
  const solution = options.showSolution && solutionOf(maze);
  const inLanes = solution && items.length > 0 && doublesBack(solution);
  const blocks =
    maze.solid && boxes.map((box) => areaPath(lattice, box, (cell) => !exists(maze, cell)));
  const paths: (Stroke | false | null | undefined)[] = [
    { d: `M${-margin} ${-margin}h${width}v${height}h${-width}z`, fill: look('background') },
    blocks && { d: blocks.join(''), fill: look('wallColor') },
    solution && {
      'data-part': 'solution',
      d: (inLanes ? walkPath : routePath)(lattice, solution),
      stroke: look('solutionColor'),
      strokeWidth: inLanes ? LANE_WIDTH : LOOK.solutionWidth,
    },
    {
      'data-part': 'walls',
      d: boxes.map((box) => wallsPath(maze, box)).join(''),
      stroke: look('wallColor'),
      strokeWidth: look('wallWidth'),
    },
    {
      'data-part': 'goal',
      d: maze.goals.map((goal) => `M${pointText(geometry.center(goal))}${LOOK.goalPath}`).join(''),
      fill: look('goalColor'),
    },
    { d: discPath(geometry.center(maze.start), LOOK.playerRadius), fill: look('startColor') },
    ...doors.flatMap((_, door) =>
      doorArt(maze, door).map((art) => ({ 'data-part': 'door', ...art })),
    ),
    ...items.flatMap(({ cell, door }) =>
      itemArt(door, geometry.center(cell)).map((art) => ({
        'data-part': door === undefined ? 'coin' : 'key',
        ...art,
      })),
    ),
  ];
  return {
    viewBox: [-margin, -margin, width, height],
    title: options.title ?? 'Maze',
    paths: paths.filter((path) => !!path),
  };
}
