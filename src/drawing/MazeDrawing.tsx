import { clsx } from 'clsx';
import type { AriaAttributes, CSSProperties, ReactElement, ReactNode } from 'react';
import { hasBridges } from '../core/board.js';
import { MazeError, orRefusal } from '../core/error.js';
import type { End, Ends, Spot } from '../core/geometry/ends.js';
import { geometryOf } from '../core/geometry/index.js';
import { inBlackAndWhite, printable, type Finest } from '../core/geometry/ink.js';
import { doorwayOf } from '../core/geometry/items.js';
import { LOOK } from '../core/geometry/look.js';
import { groundPoints, rounded } from '../core/geometry/paths.js';
import { pictureOf, type PictureOptions } from '../core/geometry/picture.js';
import type { Stroke } from '../core/geometry/stroke.js';
import { wholeBox } from '../core/geometry/tiles.js';
import { findCell, mazeOf } from '../core/grid.js';
import { shownPieces } from '../core/play/shown.js';
import type { MazeGrid } from '../core/types.js';
import { walkerAtStart } from '../core/walk.js';
import {
  asArtwork,
  checkArtwork,
  checkGround,
  checkMazeArtwork,
  GROUNDS,
  Paired,
  type MazeArtwork,
  type MazeMarker,
} from './artwork.js';
import { flourishOf, paintOf, themed, translate, type Paint } from './paint.js';
import { Repeated } from './Repeated.js';
import { PieceArt, pieceAttributes, StrokeOrText } from './RuleArt.js';
import type { Theme } from './themes.js';

/** What `MazeDrawing` takes. Any `aria-*` or `data-*` attribute goes to its `<svg>`. */
export interface MazeDrawingProps extends PictureOptions, AriaAttributes {
  /** The maze to draw. */
  grid: MazeGrid;
  /** A ready look. Every `--maze-*` variable and colour option wins over it. Default: the page's colours. */
  theme?: Theme;
  /** Artwork for the start: SVG, centred on 0,0 in a cell 1 wide, or an emoji. With arrows it stands outside, larger. Default: a dot. */
  player?: ReactNode;
  /** The same for each goal. Default: a diamond. */
  goalMarker?: ReactNode;
  /** The same for each coin. Default: a coin. */
  coinMarker?: ReactNode;
  /** Artwork for the floor, blocks, keys, doors and the rules' pieces. The first two are for grids of at most 16,384 cells. Default: the kit's own. */
  artwork?: MazeArtwork;
  /** Your own things on cells. Default: none. */
  markers?: readonly MazeMarker[];
  /** Added to the `<svg>`'s own class. */
  className?: string;
  /** For the `<svg>`. */
  style?: CSSProperties;
  /** For the `<svg>`. */
  id?: string;
}

/** The paths, with a theme's further strokes under and over the walls. The options win in those too. */
function withFlourishes(paths: Stroke[], paint: Paint, options: PictureOptions): Stroke[] {
  const walls = paths.filter((path) => path['data-part'] === 'walls');
  const strokes = (all: Paint['under']): Stroke[] =>
    all
      .map((each) =>
        flourishOf(each, options.wallColor ?? paint.wall, options.wallWidth ?? paint.wallWidth),
      )
      .flatMap((flourish) => walls.map(({ d }) => ({ ...flourish, d })));
  return paths.flatMap((path) => [
    ...(path === walls[0] ? strokes(paint.under) : []),
    path,
    ...(path === walls.at(-1) ? strokes(paint.over) : []),
  ]);
}

function groundOf({ grid, artwork }: MazeDrawingProps): ReactNode {
  const maze = mazeOf(grid);
  const box = wholeBox(geometryOf(maze.lattice));
  return GROUNDS.map(
    (kind) =>
      artwork?.[kind] != null && (
        <Repeated key={kind} node={artwork[kind]} points={groundPoints(maze, box, kind)} />
      ),
  );
}

function artworkOf(props: MazeDrawingProps, ends: Ends, finest: Finest): ReactElement[] {
  const maze = mazeOf(props.grid);
  const { items = [], doors = [] } = maze;
  const paired = (node: ReactNode, door: number): ReactNode =>
    node == null ? null : (
      <Paired door={door} hasEmblem={doors.length > 1}>
        {node}
      </Paired>
    );
  const inked = (part: Stroke): Stroke =>
    printable(props.monochrome ? inBlackAndWhite(part) : part, finest);
  const on = (cell: number): Spot => ({ at: geometryOf(maze.lattice).center(cell), size: 1 });
  const spotsOf = ({ marked, beyond }: End): Spot[] => [...marked.map(on), ...beyond];
  const draw = (part: string, node: ReactNode, spots: () => Spot[], key = part): ReactElement[] =>
    (node == null ? [] : spots()).map(({ at, size }, index) => (
      <g
        key={`${key} ${index}`}
        data-part={part}
        fill="currentColor"
        transform={`${translate(at)} scale(${rounded(size)})`}
      >
        {asArtwork(node)}
      </g>
    ));
  return [
    ...draw('goal', props.goalMarker, () => spotsOf(ends.goals)),
    ...draw('coin', props.coinMarker, () =>
      items.filter(({ kind }) => kind === 'coin').map(({ cell }) => on(cell)),
    ),
    ...doors.flatMap((_, door) =>
      draw(
        'door',
        paired(props.artwork?.door, door),
        () => [{ at: doorwayOf(maze, door), size: 1 }],
        `door ${door}`,
      ),
    ),
    ...items.flatMap(({ kind, cell, door }) =>
      kind === 'key'
        ? draw('key', paired(props.artwork?.key, door), () => [on(cell)], `key ${door}`)
        : [],
    ),
    ...shownPieces(maze, walkerAtStart(maze))
      .filter(({ kind }) => Object.hasOwn(props.artwork?.pieces ?? {}, kind))
      .map((piece, at) => (
        <g key={`piece ${at}`} {...pieceAttributes(piece)}>
          <PieceArt maze={maze} piece={piece} artwork={props.artwork} inked={inked} />
        </g>
      )),
    ...(props.markers ?? []).flatMap(({ key, cell, node }) => {
      const found = [findCell(maze, cell)].filter((index) => index >= 0);
      return draw('marker', node, () => found.map(on), `marker ${key}`);
    }),
    ...draw('player', props.player, () => spotsOf(ends.start)),
  ];
}

interface PrintedDrawingProps extends MazeDrawingProps {
  /** In cells. Finer lines are drawn this wide, unless a variable sets their width. */
  readonly thinnestLine?: number;
  /** Leaves out the numbers of an answer's turns. */
  readonly withoutNumbers?: boolean;
}

/** `MazeDrawing` with what a book asks of it besides. */
export function PrintedDrawing(props: PrintedDrawingProps): ReactElement {
  // React Compiler would give it a hook.
  'use no memo';
  const theme = props.monochrome ? undefined : props.theme;
  const finest = { line: Math.ceil(100 * (props.thinnestLine ?? 0)) / 100, type: 0 };
  const drawn = orRefusal(() => {
    const paint = paintOf(theme, hasBridges(mazeOf(props.grid)));
    checkArtwork('player', props.player);
    checkMazeArtwork(props);
    checkGround(props.artwork, mazeOf(props.grid).cells.length);
    const look = {
      wallColor: paint.wall,
      background: paint.background ?? 'none',
      startColor: paint.player,
      goalColor: paint.goal,
      solutionColor: paint.solution,
      wallWidth: finest.line > LOOK.wallWidth ? themed('wall-width', finest.line) : paint.wallWidth,
    };
    const own = {
      start: props.player != null,
      goal: props.goalMarker != null,
      coin: props.coinMarker != null,
      key: props.artwork?.key != null,
      door: props.artwork?.door != null,
      block: props.artwork?.block != null,
      writesTurnsOut: props.withoutNumbers,
      pieces: Object.keys(props.artwork?.pieces ?? {}),
    };
    return { paint, ...pictureOf(props.grid, props, look, own) };
  });
  const passed = Object.fromEntries(
    Object.entries(props).filter(([name]) => /^(data-|aria-|(id|style)$)/.test(name)),
  );
  if (drawn instanceof MazeError) {
    return (
      <p {...passed} className={clsx('rmk-error', props.className)} data-part="error" role="alert">
        {drawn.message}
      </p>
    );
  }
  const [background, ...paths] = withFlourishes(drawn.paths(), drawn.paint, props).map(
    (stroke, at) => <StrokeOrText key={at} stroke={printable(stroke, finest)} />,
  );
  const printsAsItIs = theme === 'hedge' || theme === 'paper';
  return (
    <svg
      role="img"
      {...passed}
      className={clsx('rmk-drawing', printsAsItIs || 'rmk-inked', props.className)}
      viewBox={drawn.viewBox.join(' ')}
      color={drawn.paint.ink}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <title>{drawn.title}</title>
      {background}
      {groundOf(props)}
      {paths}
      {artworkOf(props, drawn.ends, finest)}
    </svg>
  );
}

/** A still picture of a maze. It uses no hooks, so a server component can render it. */
export function MazeDrawing(props: MazeDrawingProps): ReactElement {
  'use no memo';
  return PrintedDrawing(props);
}
