import { geometryOf } from '../core/geometry/index.js';
import { mazeOf } from '../core/grid.js';
import type { MazeGrid } from '../core/types.js';

/** For each number of puzzles on a sheet, the number of answers on one. */
export const ANSWERS_PER_PAGE = { 1: 4, 2: 6, 4: 9, 6: 12 };

/** The room for mazes on a sheet, between A4 and Letter, and what a title takes of it, in millimetres. */
const UPRIGHT = [180, 245];
const SIDEWAYS = [255, 170];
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

/** The number of columns in which these mazes come out largest. */
function columnsFor(grids: readonly MazeGrid[], places: number, [wide, high]: number[]): number {
  function merit(columns: number): number {
    const room = [wide / columns, high / (places / columns) - TITLE];
    return grids.reduce((product, grid) => {
      const { width, height } = geometryOf(mazeOf(grid).lattice);
      return product * Math.min(room[0] / (width + 1), room[1] / (height + 1));
    }, 1);
  }
  return COLUMNS.filter((columns) => places % columns === 0).reduce((best, columns) =>
    merit(columns) > merit(best) ? columns : best,
  );
}

export function sheetsOf(grids: readonly MazeGrid[], places: number, isAnswers: boolean): Sheet[] {
  return Array.from({ length: Math.ceil(grids.length / places) }, (_, sheet) => {
    const some = grids.slice(sheet * places, (sheet + 1) * places);
    return {
      mazes: some.map((_, at) => sheet * places + at),
      isAnswers,
      places,
      columnsUpright: columnsFor(some, places, UPRIGHT),
      columnsSideways: columnsFor(some, places, SIDEWAYS),
    };
  });
}
