import type { Maze } from '../grid.js';
import { walkerAtStart } from '../walk.js';
import { LOST, searchStates, withoutPauses, type Search } from './search.js';
import { createTurnGraph } from './turn-graph.js';

/** What play can reach in a maze: all of it if the survey is exhaustive, and otherwise what comes before the first win. */
export interface Survey extends Search {
  /** For each cell, one more than the fewest turns that enter it; 0 if none do. */
  readonly firstTurns: readonly number[];
  /** Those passages with a piece that a step goes through, each as its `passageId`. */
  readonly crossed: ReadonlySet<number>;
  /** The share of states from which no win is left, losses included; 0 unless it is exhaustive. */
  readonly stranded: number;
}

/** One number for the passage between two cells, whichever way it is taken. */
export const passageId = (a: number, b: number): number => (a < b ? (a << 12) | b : (b << 12) | a);

export function surveyOf(maze: Maze, exhaustive: boolean, budget: number): Survey {
  const firstTurns = new Array<number>(maze.cells.length).fill(0);
  firstTurns[maze.start] = 1;
  const isBesidePiece = new Array<boolean>(maze.cells.length).fill(false);
  for (const { cell, to } of maze.pieces!) {
    if (to !== undefined) isBesidePiece[cell] = isBesidePiece[to] = true;
  }
  const crossed = new Set<number>();
  const depths = [0];
  const graph = createTurnGraph();
  let losses = 0;
  const { turns, cost, gaveUp } = searchStates(maze, walkerAtStart(maze), {
    budget,
    exhaustive,
    onTurn(from, to, { passed }, before) {
      if (to === depths.length) depths.push(depths[from] + 1);
      let last = before.cell;
      for (const { cell, jumped } of passed) {
        firstTurns[cell] ||= depths[from] + 2;
        if (isBesidePiece[cell] && isBesidePiece[last] && !jumped)
          crossed.add(passageId(last, cell));
        last = cell;
      }
      if (exhaustive) graph.add(from, to);
      if (to === LOST) losses++;
    },
  });
  const hopeful = (): number =>
    withoutPauses(graph.hopefulStates()).reduce((sum, is) => sum + is, 0);
  const stranded = exhaustive ? 1 - hopeful() / (depths.length + losses) : 0;
  return { turns, cost, gaveUp, firstTurns, crossed, stranded };
}
