import { cellsOf, exitsOf, neighborsOf, type MazeGrid } from 'react-maze-kit';

/** Whether it is as Clear leaves it: every wall or none, and nothing on the floor. */
function isBare(grid: MazeGrid): boolean {
  if (grid.items.length || grid.pieces.length) return false;
  const cells = [...cellsOf(grid)];
  return (
    cells.every((cell) => !exitsOf(grid, cell).length) ||
    cells.every((cell) => exitsOf(grid, cell).length === neighborsOf(grid, cell).length)
  );
}

/** Whether an edit leaves nothing of the work. Blocks have no walls, so there it is all blocks or none. */
export function wipesOut(before: MazeGrid, after: MazeGrid): boolean {
  if (!isBare(after)) return false;
  if (!isBare(before)) return true;
  const [had, has] = [before, after].map((grid) => [...cellsOf(grid)].length);
  const isResized = before.cols !== after.cols || before.rows !== after.rows;
  return (
    !isResized && had !== has && (has <= after.goals.length + 1 || has === after.cols * after.rows)
  );
}
