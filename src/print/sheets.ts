import { geometryOf } from '../core/geometry/index.js';
import { mazeOf } from '../core/grid.js';
import type { MazeGrid } from '../core/types.js';

/** For each number of puzzles on a sheet, the number of answers on one. */
const ANSWERS_PER_PAGE = { 1: 4, 2: 6, 4: 9, 6: 12 };

/** The room for mazes on a sheet, between A4 and Letter, and what a title takes of it, in millimetres. */
const UPRIGHT = [175, 225];
const SIDEWAYS = [250, 150];
const TITLE = 14;
/** The stylesheet has a rule for each. */
const COLUMNS = [1, 2, 3, 4, 6];

export interface Sheet {
  /** Indexes of the book's mazes. */
  readonly mazes: readonly number[];
  readonly isAnswers: boolean;
  /** The last sheet keeps its empty places, so that its mazes are no larger than the rest. */
  readonly places: number;
  readonly columnsUpright: number;
  readonly columnsSideways: number;
}

/** A sheet's columns with the paper one way up, and the width of a cell of each of its mazes. */
interface Arrangement {
  readonly columns: number;
  readonly scales: readonly number[];
}

/** The arrangement in which the mazes come out largest, while each stays under its limit if it can. */
function arrange(
  grids: readonly MazeGrid[],
  places: number,
  [wide, high]: number[],
  limits: readonly number[],
  choices: readonly number[],
): Arrangement {
  const merit = ({ scales }: Arrangement): number =>
    scales.reduce((product, scale, at) => product * (scale >= limits[at] ? 1e-6 : scale), 1);
  return choices
    .map((columns) => ({
      columns,
      scales: grids.map((grid) => {
        const { width, height } = geometryOf(mazeOf(grid).lattice);
        return Math.min(
          wide / columns / (width + 1),
          ((high * columns) / places - TITLE) / (height + 1),
        );
      }),
    }))
    .reduce((best, each) => (merit(each) > merit(best) ? each : best));
}

/**
 * The columns that a sheet may have. A single row or column of many suits only a book of nothing but
 * tall or wide mazes: in it, another maze would come out smaller than its answer.
 */
function choicesFor(grids: readonly MazeGrid[], places: number): number[] {
  const ratios = grids.map((grid) => {
    const { width, height } = geometryOf(mazeOf(grid).lattice);
    return width / height;
  });
  return COLUMNS.filter((columns) => {
    if (places > 2 && columns === 1) return ratios.every((ratio) => ratio >= 2);
    if (places > 2 && columns === places) return ratios.every((ratio) => ratio <= 1 / 2);
    return places % columns === 0;
  });
}

export function sheetsOf(
  grids: readonly MazeGrid[],
  perPage: keyof typeof ANSWERS_PER_PAGE,
  withAnswers: boolean,
): Sheet[] {
  // Filled in by the puzzles, and so a limit for the answers alone.
  const puzzleScales: number[][] = [[], []];
  const section = (
    places: number,
    isAnswers: boolean,
    choices = choicesFor(grids, places),
  ): Sheet[] =>
    Array.from({ length: Math.ceil(grids.length / places) }, (_, sheet) => {
      const first = sheet * places;
      const some = grids.slice(first, first + places);
      const [columnsUpright, columnsSideways] = [UPRIGHT, SIDEWAYS].map((room, way) => {
        const { columns, scales } = arrange(
          some,
          places,
          room,
          puzzleScales[way].slice(first),
          choices,
        );
        if (!isAnswers) puzzleScales[way].push(...scales);
        return columns;
      });
      const mazes = some.map((_, at) => first + at);
      return { mazes, isAnswers, places, columnsUpright, columnsSideways };
    });
  return [
    ...section(perPage, false),
    ...(withAnswers ? section(ANSWERS_PER_PAGE[perPage], true) : []),
  ];
}
