import type { Maze } from '../grid.js';
import { boxAround, type Box, type Point } from './geometry.js';
import { geometryOf } from './index.js';
import { isClear, openingsOf, outside, type Opening } from './openings.js';
import { pointText } from './paths.js';

export const END_STYLES = ['marks', 'arrows', 'none'] as const;

/** Where a mark or a piece of artwork stands, and how many cells wide it is. */
export interface Spot {
  readonly at: Point;
  readonly size: number;
}

/** How the start, or the goals, are shown. */
export interface End {
  /** Path data, to be filled. */
  readonly arrows: string[];
  /** The cells that get a mark. */
  readonly marked: number[];
  /** Places for artwork outside the wall. */
  readonly beyond: Spot[];
}

export interface Ends {
  readonly start: End;
  readonly goals: End;
  readonly entrance?: Opening;
  readonly exits: ReadonlyMap<number, Opening>;
  /** What the arrows and the artwork cover. */
  readonly boxes: readonly Box[];
}

export interface EndsWanted {
  readonly openings: boolean;
  readonly style: (typeof END_STYLES)[number];
  readonly startHasArtwork: boolean;
  readonly goalsHaveArtwork: boolean;
}

/** Arrows grow with a board of more cells a side than this, so that they stay easy to find. */
const CELLS_TO_AN_ARROW = 16;
/** With more exits, large arrows would crowd each other. */
const MOST_LARGE_ARROWS = 4;
/** In lengths of an arrow. */
const ARTWORK_SIZE = 2;
const ARROW_GAP = 0.15;
/** An arrow's outline on one side, from its tip: how far back, and how far across. */
const HALF_ARROW = [
  [0.42, 0.3],
  [0.42, 0.09],
  [0.8, 0.09],
];

function arrowPath(opening: Opening, size: number, pointsIn: boolean): string {
  const [dx, dy] = opening.outwards;
  const corner = (back: number, across: number): string => {
    const [x, y] = outside(opening, size * (ARROW_GAP + (pointsIn ? back : 0.8 - back)));
    return pointText([x - dy * across * size, y + dx * across * size]);
  };
  const left = HALF_ARROW.map(([back, across]) => corner(back, across));
  const right = HALF_ARROW.map(([back, across]) => corner(back, -across)).reverse();
  return `M${[corner(0, 0), ...left, ...right].join('L')}z`;
}

/** Decides for each end between a mark, an arrow and nothing. One that no gap shows always has a mark. */
export function endsOf(maze: Maze, wanted: EndsWanted): Ends {
  const { style } = wanted;
  const { width, height } = geometryOf(maze.lattice);
  const { entrance, exits } =
    wanted.openings || style === 'arrows'
      ? openingsOf(maze)
      : { exits: new Map<number, Opening>() };
  const large =
    exits.size > MOST_LARGE_ARROWS ? 1 : Math.max(1, Math.max(width, height) / CELLS_TO_AN_ARROW);
  const boxes: Box[] = [];

  function show(cells: readonly number[], isStart: boolean, hasArtwork: boolean): End {
    const end: End = { arrows: [], marked: [], beyond: [] };
    for (const cell of cells) {
      const opening = isStart ? entrance : exits.get(cell);
      if (style !== 'arrows' || !opening) {
        if (style !== 'none' || (wanted.openings && !opening)) end.marked.push(cell);
        continue;
      }
      const size = isClear(maze, outside(opening, large * 0.8), large * 0.3) ? large : 1;
      end.arrows.push(arrowPath(opening, size, isStart));
      boxes.push(boxAround(outside(opening, size * 0.65), size * 0.45));
      // Under rules it matters in which cell the first turn begins, and where the last one ends.
      if (!hasArtwork && maze.rules) end.marked.push(cell);
      if (!hasArtwork) continue;
      const spot = {
        at: outside(opening, size * (1 + ARTWORK_SIZE / 2)),
        size: size * ARTWORK_SIZE,
      };
      if (isClear(maze, spot.at, spot.size * 0.4)) {
        end.beyond.push(spot);
        boxes.push(boxAround(spot.at, spot.size / 2));
      } else end.marked.push(cell);
    }
    return end;
  }

  return {
    start: show([maze.start], true, wanted.startHasArtwork),
    goals: show(maze.goals, false, wanted.goalsHaveArtwork),
    entrance,
    exits,
    boxes,
  };
}
