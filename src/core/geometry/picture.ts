import { exists, hasBridges } from '../board.js';
import { checkChoice, checkNumber, checkObject, checkTypes } from '../checks.js';
import { mazeOf } from '../grid.js';
import { engineOf } from '../play/engine.js';
import { pieceArt, shownPieces } from '../play/shown.js';
import type { MazeGrid } from '../types.js';
import { walkerAtStart } from '../walk.js';
import { END_STYLES, endsOf, type Ends } from './ends.js';
import type { Box } from './geometry.js';
import { geometryOf } from './index.js';
import { inBlackAndWhite } from './ink.js';
import { diamondPath, discPath, doorArt, itemArt } from './items.js';
import { LOOK } from './look.js';
import { withOpenings } from './openings.js';
import { areaPath, decksPath, rounded } from './paths.js';
import { solutionPaths } from './solution.js';
import { gather, type Stroke } from './stroke.js';
import { boxOfTile, tilesIn, wholeBox } from './tiles.js';
import { wallStrokes } from './wall-strokes.js';

/** How a still picture of a maze looks. Outside browsers, only hex colours and plain names are sure to work. */
export interface PictureOptions {
  /** Draws a shortest winning walk. Default: `false`. */
  showSolution?: boolean;
  /** A dashed solution is told from the walls in black and white too. Default: `'solid'`. */
  solutionStyle?: 'solid' | 'dashed';
  /** Cuts the outer wall at the start and at each goal that lies on it. Default: `true` with arrows, otherwise `false`. */
  openings?: boolean;
  /** How the start and goals are shown. With arrows or openings, one that lies inside keeps its mark. Default: `'marks'`. */
  ends?: 'marks' | 'arrows' | 'none';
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
  /** The thickness of the solution, in cells, from 0.01 to 0.9. One that doubles back is at most 0.16. Default: 0.2, or 0.4 in grey, and less where it doubles back or has rules. */
  solutionWidth?: number;
  /** Draws in black, white and grey, whatever the colour options and the theme say. Default: `false`. */
  monochrome?: boolean;
}

export const COLOR_OPTIONS = [
  'wallColor',
  'background',
  'startColor',
  'goalColor',
  'solutionColor',
] as const;

/** The options that a book passes on to each of its pictures. */
export const LOOK_OPTIONS = [
  ...COLOR_OPTIONS,
  'openings',
  'ends',
  'solutionStyle',
  'wallWidth',
  'solutionWidth',
  'monochrome',
] as const;

/** The parts of a picture by name, from the bottom up. */
export type Layers = Record<
  'background' | 'floor' | 'solution' | 'walls' | 'pieces' | 'ends' | 'items' | 'numbers',
  Stroke[]
>;

export interface Picture {
  readonly viewBox: readonly [x: number, y: number, width: number, height: number];
  readonly title: string;
  readonly ends: Ends;
  /** The costly part, which a caller can still decide against once it knows the size. */
  layers(): Layers;
  /** The same in one list. */
  paths(): Stroke[];
}

type Colors = (typeof COLOR_OPTIONS)[number];
type Look = Record<Colors, string> & { wallWidth: number | string };

export const FILE_LOOK: Look = {
  wallColor: '#000',
  background: '#fff',
  startColor: LOOK.player,
  goalColor: LOOK.goal,
  solutionColor: LOOK.solution,
  wallWidth: LOOK.wallWidth,
};

/** What the caller draws by itself, so that the picture leaves it out and makes room for it. */
interface OwnArtwork {
  readonly start?: boolean;
  readonly goal?: boolean;
  readonly coin?: boolean;
  readonly key?: boolean;
  readonly door?: boolean;
  readonly block?: boolean;
  /** A book writes an answer's turns out, so the picture does not number them. */
  readonly writesTurnsOut?: boolean;
  /** Kinds of the rules' pieces. */
  readonly pieces?: readonly string[];
}

/** What the see-through deck of a bridge comes to on white. ImageMagick would draw that one opaque. */
const GREY_DECK = { fill: '#b8b8b8' };
/** In black and white a solid solution is grey, or else it would pass for a wall. */
const MONOCHROME_SOLUTION = { solid: '#8c8c8c', dashed: '#000' };
/** A grey line needs this width to stand out among fine walls. */
const GREY_SOLUTION_WIDTH = 0.4;

export function checkPictureOptions(options: PictureOptions): void {
  checkObject('options', options);
  checkTypes('boolean', options, 'showSolution', 'openings', 'monochrome');
  checkTypes('string', options, 'title', ...COLOR_OPTIONS);
  checkChoice('ends', options.ends ?? 'marks', END_STYLES);
  checkChoice('solutionStyle', options.solutionStyle ?? 'solid', ['solid', 'dashed']);
  for (const name of ['wallWidth', 'solutionWidth'] as const)
    checkNumber(name, options[name] ?? LOOK[name], 0.01, 0.9);
}

const monochromeLook = ({ solutionStyle, background }: PictureOptions): Partial<Look> => ({
  wallColor: '#000',
  background: background === 'none' ? background : '#fff',
  startColor: '#000',
  goalColor: '#000',
  solutionColor: MONOCHROME_SOLUTION[solutionStyle ?? 'solid'],
});

/** A maze as a list of paths with round caps and joins, which a file, a canvas and a component draw alike. */
export function pictureOf(
  grid: MazeGrid,
  options: PictureOptions,
  defaults: Look,
  own: OwnArtwork = {},
): Picture {
  const maze = mazeOf(grid);
  checkPictureOptions(options);
  const { monochrome } = options;
  const forced = monochrome ? monochromeLook(options) : {};
  const look = (name: keyof Look): string | number =>
    forced[name] ?? options[name] ?? defaults[name];
  const inked = (art: Stroke, isFloor?: boolean): Stroke =>
    monochrome ? inBlackAndWhite(art, isFloor) : art;
  const { lattice, items = [], doors = [] } = maze;
  const geometry = geometryOf(lattice);
  const style = options.ends ?? 'marks';
  const openings = options.openings ?? style === 'arrows';
  const ends = endsOf(maze, {
    openings,
    style,
    startHasArtwork: !!own.start,
    goalsHaveArtwork: !!own.goal,
  });
  const { margin } = LOOK;
  const [left, top, right, bottom] = ends.boxes
    .reduce<Box>(
      (all, box) => [
        Math.min(all[0], box[0]),
        Math.min(all[1], box[1]),
        Math.max(all[2], box[2]),
        Math.max(all[3], box[3]),
      ],
      [-margin, -margin, geometry.width + margin, geometry.height + margin],
    )
    .map(rounded);
  const [width, height] = [rounded(right - left), rounded(bottom - top)];

  const gaps = openings ? ends : { ...ends, entrance: undefined, exits: new Map() };
  const isDashed = options.solutionStyle === 'dashed';
  const solved = (): Stroke[] =>
    options.showSolution
      ? solutionPaths(maze, gaps, {
          color: String(look('solutionColor')),
          width: options.solutionWidth ?? undefined,
          plainWidth: monochrome && !isDashed ? GREY_SOLUTION_WIDTH : LOOK.solutionWidth,
          isDashed,
        })
      : [];
  // A rule may fail or be too slow to solve, so whatever asks the rules is done before `layers`.
  const floors = (
    maze.rules ? engineOf(maze).floorArtOn(maze, String(look('background'))) : []
  ).map((art) => ({ 'data-part': 'floor', ...inked(art, true) }));
  const pieces = shownPieces(maze, walkerAtStart(maze))
    .filter(({ kind }) => !own.pieces?.includes(kind))
    .flatMap((piece) =>
      pieceArt(maze, piece).map((art) => ({
        'data-part': 'piece',
        'data-kind': piece.kind,
        ...inked(art),
      })),
    );
  const answer = maze.rules && solved();

  function layers(): Layers {
    const board = withOpenings(maze, [gaps.entrance ?? [], ...gaps.exits.values()].flat());
    const boxes = tilesIn(geometry, wholeBox(geometry)).map(boxOfTile);
    const filled = (color: Colors, data: string[], more?: Stroke): Stroke[] =>
      data.map((d) => ({ d, fill: look(color), ...more }));
    const blocks = gather(maze.solid && !own.block ? boxes : [], (box) =>
      areaPath(lattice, box, (cell) => !exists(maze, cell)),
    );
    const decks = gather(hasBridges(maze) ? boxes : [], (box) => decksPath(maze, box));
    const isBlackOnWhite =
      monochrome || (look('wallColor') === '#000' && look('background') === '#fff');
    const solution = answer ?? solved();
    const goals = [
      ...gather(ends.goals.arrows, String),
      ...gather(own.goal ? [] : ends.goals.marked, (goal) => diamondPath(geometry.center(goal))),
    ];
    const start = [
      ...ends.start.arrows,
      ...(own.start ? [] : ends.start.marked).map((cell) =>
        discPath(geometry.center(cell), LOOK.playerRadius),
      ),
    ];
    return {
      background: filled('background', [`M${left} ${top}h${width}v${height}h${-width}z`]),
      floor: [
        ...floors,
        ...filled('wallColor', blocks),
        ...filled(
          'wallColor',
          decks,
          isBlackOnWhite ? GREY_DECK : { fillOpacity: LOOK.deckOpacity },
        ),
      ],
      solution: solution.filter(({ text }) => !text),
      walls: gather(wallStrokes(board), String).map((d) => ({
        'data-part': 'walls',
        d,
        stroke: look('wallColor'),
        strokeWidth: look('wallWidth'),
      })),
      pieces,
      ends: [
        ...filled('goalColor', goals, { 'data-part': 'goal' }),
        ...filled('startColor', start),
      ],
      items: [
        ...(own.door ? [] : doors).flatMap((_, door) =>
          doorArt(maze, door).map((art) => ({ 'data-part': 'door', ...inked(art) })),
        ),
        ...items
          .filter(({ kind }) => !own[kind])
          .flatMap((item) =>
            itemArt(item, geometry.center(item.cell)).map((art) => ({
              'data-part': item.kind,
              ...inked(art),
            })),
          ),
      ],
      numbers: solution
        .filter(({ text }) => text && !own.writesTurnsOut)
        .map((number) => (monochrome ? { ...number, fill: '#000' } : number)),
    };
  }

  return {
    viewBox: [left, top, width, height],
    title: options.title ?? 'Maze',
    ends,
    layers,
    paths: () => Object.values(layers()).flat(),
  };
}
