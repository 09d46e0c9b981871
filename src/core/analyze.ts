import { exists, forEachInnerSide, isOpen, passageCount } from './board.js';
import { unite } from './disjoint-sets.js';
import { mazeOf } from './grid.js';
import { shortestPath } from './solvers/solve.js';
import type { MazeGrid } from './types.js';

/** What `analyzeMaze` counts. */
export interface MazeAnalysis {
  cells: number;
  /** Cells with exactly one passage. */
  deadEnds: number;
  /** Cells with three or more passages. */
  junctions: number;
  /** Independent loops: passages that could be closed without cutting any cell off. */
  cycles: number;
  /** The fewest moves from the start to a goal; null if there is no route. */
  solutionMoves: number | null;
}

/** Counts the features that give a maze its character. */
export function analyzeMaze(grid: MazeGrid): MazeAnalysis {
  const maze = mazeOf(grid);
  const path = shortestPath(maze, maze.start, maze.goals);
  const counts = { cells: 0, deadEnds: 0, junctions: 0, cycles: 0 };
  for (let cell = 0; cell < maze.cells.length; cell++) {
    const passages = passageCount(maze, cell);
    if (exists(maze, cell)) counts.cells++;
    if (passages === 1) counts.deadEnds++;
    if (passages > 2) counts.junctions++;
  }
  const sets = new Int32Array(maze.cells.length);
  forEachInnerSide(maze, (cell, slot, other) => {
    if (isOpen(maze, cell, slot) && !unite(sets, cell, other)) counts.cycles++;
  });
  return { ...counts, solutionMoves: path && path.length - 1 };
}
