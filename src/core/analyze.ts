import { cellThrough, exists, isOpen, passageCount } from './board.js';
import { unite } from './disjoint-sets.js';
import { effortOf } from './effort.js';
import { mazeOf, type Maze } from './grid.js';
import { playTurn, turnsOf } from './play/turn.js';
import { passingGuideOf, winningTurns } from './solvers/guide.js';
import { shortestPath, solutionOf } from './solvers/solve.js';
import type { MazeGrid } from './types.js';
import { walkerAtStart } from './walk.js';

/** What `analyzeMaze` counts. */
export interface MazeAnalysis {
  cells: number;
  /** Cells with exactly one passage. */
  deadEnds: number;
  /** Cells with three or more passages. */
  junctions: number;
  /** Independent loops: passages that could be closed without cutting any cell off. */
  cycles: number;
  /** The fewest moves that win, each a turn; null if none do. */
  solutionMoves: number | null;
  /** The times that a shortest winning walk has more than one way onwards; null if there is no such walk. */
  decisions: number | null;
  /** The moves of a simulated player who heads for the goal; null if it cannot be won, or has rules. A model, not a study of people. */
  effort: number | null;
}

/** With rules, a way onwards is a turn that does not lose, and ends neither here nor where the last one began. */
function countTurns(maze: Maze): Pick<MazeAnalysis, 'solutionMoves' | 'decisions'> {
  const first = walkerAtStart(maze);
  const answer = winningTurns(maze, first, passingGuideOf(maze));
  if (!answer) return { solutionMoves: null, decisions: null };
  const walkers = [first, ...answer.map(({ walker }) => walker)];
  const forks = walkers.slice(0, -1).filter((walker, at) =>
    turnsOf(maze).some((turn) => {
      const other = turn !== answer[at].turn && playTurn(maze, walker, turn);
      if (!other || other.blockedBy || other.walker.lostTo) return false;
      return other.walker.cell !== walker.cell && other.walker.cell !== walkers[at - 1]?.cell;
    }),
  );
  return { solutionMoves: answer.length, decisions: forks.length };
}

/** Counts the features that give a maze its character. */
export function analyzeMaze(grid: MazeGrid): MazeAnalysis {
  const maze = mazeOf(grid);
  const sets = new Int32Array(maze.cells.length);
  const counts = { cells: 0, deadEnds: 0, junctions: 0, cycles: 0 };
  for (let cell = 0; cell < maze.cells.length; cell++) {
    const passages = passageCount(maze, cell);
    if (exists(maze, cell)) counts.cells++;
    if (passages === 1) counts.deadEnds++;
    if (passages > 2) counts.junctions++;
    for (let slot = 0; slot < maze.lattice.slots; slot++) {
      if (!isOpen(maze, cell, slot)) continue;
      const other = cellThrough(maze, cell, slot);
      if (other > cell && !unite(sets, cell, other)) counts.cycles++;
    }
  }
  if (maze.rules) return { ...counts, ...countTurns(maze), effort: null };
  const walk = solutionOf(maze);
  if (!walk) return { ...counts, solutionMoves: null, decisions: null, effort: null };
  const forks = walk.subarray(0, -1).filter((cell, at) => passageCount(maze, cell) > (at ? 2 : 1));
  const detours = walk.length - shortestPath(maze, maze.start, maze.goals)!.length;
  return {
    ...counts,
    solutionMoves: walk.length - 1,
    decisions: forks.length,
    effort: effortOf(maze).moves + detours,
  };
}
