import { exists, hasBridges } from '../board.js';
import { checkChoice, checkNumber, checkObject, checkTypes } from '../checks.js';
import { mazeOf, type Maze } from '../grid.js';
import { engineOf, type PlacedArt } from '../play/engine.js';
import { pieceArt, shownPieces } from '../play/shown.js';
import { passingGuideOf, winningTurns } from '../solvers/guide.js';
import { solutionOf } from '../solvers/solve.js';
import type { MazeGrid } from '../types.js';
import { walkerAtStart } from '../walk.js';
import { END_STYLES, endsOf, type Ends } from './ends.js';
import type { Box } from './geometry.js';
import { geometryOf } from './index.js';
import { diamondPath, discPath, doorArt, itemArt } from './items.js';
import { LOOK } from './look.js';
import { withOpenings, type Opening } from './openings.js';
import { areaPath, decksPath, rounded, sidesPath, wallsPath } from './paths.js';
import type { Stroke } from './stroke.js';
import { boxOfTile, tilesIn, wholeBox } from './tiles.js';
import { doublesBack, LANE_WIDTH, walkPath } from './walk-path.js';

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
}

export interface Picture {
  readonly viewBox: readonly [x: number, y: number, width: number, height: number];
  readonly title: string;
  readonly ends: Ends;
  /** The costly part, which a caller can still decide against once it knows the size. */
  paths(): Stroke[];
}

type Colors = 'wallColor' | 'background' | 'startColor' | 'goalColor' | 'solutionColor';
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
  /** Kinds of the rules' pieces. */
  readonly pieces?: readonly string[];
}

/** librsvg holds 10 MB of a file at most, and can only let go of it now and then, between two paths. */
const LONGEST_PATH = 50_000;
/** A part of no more such paths than this is in no danger, and stays one path. */
const MOST_PATHS_JOINED = 40;
/** What the see-through deck of a bridge comes to on white. ImageMagick would draw that one opaque. */
const GREY_DECK = { fill: '#b8b8b8' };
/** How many cells of a solution are drawn at a time. */
const STRETCH = 2048;

/**
 * Draws each thing, and gathers the path data into strings of bounded length. Each is joined as soon
 * as it is full, since text that is still in small pieces takes ten times the memory.
 */
function gather<T>(things: Iterable<T>, draw: (thing: T) => string): string[] {
  const paths = [];
  let pieces: string[] = [];
  let length = 0;
  for (const thing of things) {
    const piece = draw(thing);
    if (length + piece.length > LONGEST_PATH) {
      paths.push(pieces.join(''));
      pieces = [];
      length = 0;
    }
    pieces.push(piece);
    length += piece.length;
  }
  paths.push(pieces.join(''));
  return (paths.length > MOST_PATHS_JOINED ? paths : [paths.join('')]).filter(Boolean);
}

/** The ways from the start and from the last cell of a solution to their gaps in the outer wall. */
function waysOut({ lattice }: Maze, { entrance, exits }: Ends, last: number): string {
  const { center } = geometryOf(lattice);
  const toGap = (gap?: Opening): string => (gap ? sidesPath([[center(gap.cell), gap.at]]) : '');
  return toGap(entrance) + toGap(exits.get(last));
}

/** A path for each unbroken line, since ImageMagick carries dashes on across a gap. */
const dashedLines = (all: string, strokeDasharray: string): Stroke[] =>
  all.split(/(?=M)/).map((d) => ({ d, strokeDasharray }));

/** A lane's dashes are long enough to hold an arrowhead. */
const LANE_DASHES = '0.4 0.25';

function solutionPaths(maze: Maze, ends: Ends, dashed: boolean): Stroke[] {
  const cells = solutionOf(maze);
  if (!cells) return [];
  const inLanes = !!maze.items?.length && doublesBack(cells);
  const firsts = Array.from({ length: Math.ceil(cells.length / STRETCH) }, (_, at) => at * STRETCH);
  const gaps = waysOut(maze, ends, cells.at(-1)!);
  const paths = gather(
    firsts,
    (first) =>
      walkPath(maze.lattice, cells.subarray(first, first + STRETCH + 1), inLanes) +
      (first ? '' : gaps),
  );
  const strokeWidth = inLanes ? LANE_WIDTH : LOOK.solutionWidth;
  if (!dashed) return paths.map((d) => ({ d, strokeWidth }));
  return paths
    .flatMap((all) => dashedLines(all, inLanes ? LANE_DASHES : '0.14 0.36'))
    .map(({ d, strokeDasharray }) => ({ d, strokeWidth, strokeDasharray }));
}

/** The same for a maze with rules, in its colour, and with any numbers of its turns. */
function answerPaths(maze: Maze, ends: Ends, dashed: boolean, color: string): Stroke[] {
  const turns = winningTurns(maze, walkerAtStart(maze), passingGuideOf(maze));
  if (!turns?.length) return [];
  const art: PlacedArt[] = engineOf(maze).answerArt(maze, maze.start, turns, color);
  const d = waysOut(maze, ends, turns.at(-1)!.walker.cell);
  if (d) art.unshift({ d, fill: 'none', stroke: color, strokeWidth: LANE_WIDTH });
  return art.flatMap((part): Stroke[] =>
    dashed && 'd' in part && part.fill === 'none' && !part.strokeDasharray
      ? dashedLines(part.d, LANE_DASHES).map((line) => ({ ...part, ...line }))
      : [part],
  );
}

export function checkPictureOptions(options: PictureOptions): void {
  checkObject('options', options);
  checkTypes('boolean', options, 'showSolution', 'openings');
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
  checkChoice('ends', options.ends ?? 'marks', END_STYLES);
  checkChoice('solutionStyle', options.solutionStyle ?? 'solid', ['solid', 'dashed']);
  if (options.wallWidth != null) checkNumber('wallWidth', options.wallWidth, 0.01, 0.9);
}

/** A maze as a list of paths with round caps and joins, which a file, a canvas and a component draw alike. */
export function pictureOf(
  grid: MazeGrid,
  options: PictureOptions,
  defaults: Look,
  own: OwnArtwork = {},
): Picture {
  const maze = mazeOf(grid);
  checkPictureOptions(options);
  const look = (name: keyof Look): string | number => options[name] ?? defaults[name];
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
  const dashed = options.solutionStyle === 'dashed';
  // A rule may fail or be too slow to solve, so whatever asks the rules is done before `paths`.
  const floors = (
    maze.rules ? engineOf(maze).floorArtOn(maze, String(look('background'))) : []
  ).map((art) => ({ 'data-part': 'floor', ...art }));
  const pieces = shownPieces(maze, walkerAtStart(maze))
    .filter(({ kind }) => !own.pieces?.includes(kind))
    .flatMap((piece) =>
      pieceArt(maze, piece).map((art) => ({
        'data-part': 'piece',
        'data-kind': piece.kind,
        ...art,
      })),
    );
  const answer = (
    maze.rules && options.showSolution
      ? answerPaths(maze, gaps, dashed, String(look('solutionColor')))
      : []
  ).map((part): Stroke => ({ 'data-part': 'solution', ...part }));

  function paths(): Stroke[] {
    const board = withOpenings(maze, [gaps.entrance ?? [], ...gaps.exits.values()].flat());
    const boxes = tilesIn(geometry, wholeBox(geometry)).map(boxOfTile);
    const filled = (color: Colors, data: string[], more?: Stroke): Stroke[] =>
      data.map((d) => ({ d, fill: look(color), ...more }));
    const blocks = gather(maze.solid && !own.block ? boxes : [], (box) =>
      areaPath(lattice, box, (cell) => !exists(maze, cell)),
    );
    const decks = gather(hasBridges(maze) ? boxes : [], (box) => decksPath(maze, box));
    const isBlackOnWhite = look('wallColor') === '#000' && look('background') === '#fff';
    const solution = options.showSolution && !maze.rules ? solutionPaths(maze, gaps, dashed) : [];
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
    return [
      ...filled('background', [`M${left} ${top}h${width}v${height}h${-width}z`]),
      ...floors,
      ...filled('wallColor', blocks),
      ...filled('wallColor', decks, isBlackOnWhite ? GREY_DECK : { fillOpacity: LOOK.deckOpacity }),
      ...solution.map((path) => ({
        'data-part': 'solution',
        ...path,
        stroke: look('solutionColor'),
      })),
      ...answer.filter(({ text }) => !text),
      ...gather(boxes, (box) => wallsPath(board, box)).map((d) => ({
        'data-part': 'walls',
        d,
        stroke: look('wallColor'),
        strokeWidth: look('wallWidth'),
      })),
      ...pieces,
      ...filled('goalColor', goals, { 'data-part': 'goal' }),
      ...filled('startColor', start),
      ...(own.door ? [] : doors).flatMap((_, door) =>
        doorArt(maze, door).map((art) => ({ 'data-part': 'door', ...art })),
      ),
      ...items
        .filter(({ kind }) => !own[kind])
        .flatMap(({ kind, cell, door }) =>
          itemArt(door, geometry.center(cell)).map((art) => ({
            'data-part': kind,
            ...art,
          })),
        ),
      ...answer.filter(({ text }) => text),
    ];
  }

  return { viewBox: [left, top, width, height], title: options.title ?? 'Maze', ends, paths };
}
